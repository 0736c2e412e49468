package dev.partwise.worker.hook.portable;

import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import java.io.File;
import java.net.URI;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;

/**
 * Lets {@code -files}, {@code -archives} and {@code -libjars} work with paths that contain spaces
 * or other special characters.
 */
@Hooks(Layer.PORTABLE)
public final class OptionHooks {
  private static final String PARSER = "util.GenericOptionsParser";

  private OptionHooks() {}

  /**
   * Makes {@code GenericOptionsParser} store the paths from options such as {@code -files} as
   * escaped URIs. Job submission parses each path as a URI, and would reject an unescaped space.
   */
  @Redirect(in = PARSER, optional = true)
  public static Path makeQualified(Path path, URI fileSystem, Path workingFolder) {
    return new Path(path.makeQualified(fileSystem, workingFolder).toUri()) {
      private static final long serialVersionUID = 1L;

      @Override
      public String toString() {
        return toUri().toString();
      }
    };
  }

  /**
   * Unescapes the URIs from {@link #makeQualified} when the parser puts the jars on the driver's
   * class path.
   */
  @Redirect(in = PARSER, method = "pathToFile", optional = true)
  public static File unescape(LocalFileSystem files, Path path) {
    return new File(URI.create(path.toString()).getPath());
  }
}
