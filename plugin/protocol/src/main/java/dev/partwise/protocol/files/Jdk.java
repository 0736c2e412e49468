package dev.partwise.protocol.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the version of a JDK from the files in its home folder. */
public final class Jdk {
  private static final Pattern VERSION = Pattern.compile("JAVA_VERSION=\"(?:1\\.)?(\\d+)");

  /**
   * The version that is assumed if a JDK has no {@code release} file. All newer JDKs have that
   * file.
   */
  private static final int LAST_WITHOUT_FILE = 8;

  private Jdk() {}

  /** Returns the JDK's major version, such as 17. */
  public static int version(Path javaHome) throws IOException {
    Path release = javaHome.resolve("release");
    Matcher version = VERSION.matcher(Files.exists(release) ? Files.readString(release) : "");
    return version.find() ? Integer.parseInt(version.group(1)) : LAST_WITHOUT_FILE;
  }
}
