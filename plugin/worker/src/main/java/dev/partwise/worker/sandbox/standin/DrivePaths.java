package dev.partwise.worker.sandbox.standin;

import dev.partwise.protocol.hook.After;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import java.io.File;
import org.jspecify.annotations.Nullable;

/**
 * Makes Hadoop parse Windows paths, such as {@code e:/data} with slashes or backslashes, as it does
 * on Windows.
 */
@Hooks(Layer.STAND_IN)
public final class DrivePaths {
  private DrivePaths() {}

  @After(in = "fs.Path")
  public static boolean hasWindowsDrive(boolean stock, String path) {
    return stock || startsWithDrive(path);
  }

  @After(in = "fs.Path")
  public static String normalizePath(String normal, @Nullable String scheme, String path) {
    if (!startsWithDrive(normal) || normal.indexOf('\\') < 0) {
      return normal;
    }
    return normal.replace('\\', '/').replaceAll("/+", "/").replaceFirst("(?<!:)/$", "");
  }

  /**
   * Whether a path starts with a drive letter. Always false on Windows, where drives are real and
   * need no redirection.
   */
  static boolean startsWithDrive(String path) {
    int letter = path.startsWith("/") ? 1 : 0;
    return path.startsWith(":", letter + 1)
        && File.separatorChar == '/'
        && path.substring(letter).matches("(?s)[a-zA-Z]:([/\\\\].*)?");
  }
}
