package dev.partwise.worker.hook.portable;

import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import java.io.File;
import java.net.URI;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;

/** Lets {@code -files}, {@code -archives} and {@code -libjars} work in a folder of any name. */
@Hooks(Layer.PORTABLE)
public final class OptionHooks {
  private static final String PARSER = "util.GenericOptionsParser";

  private OptionHooks() {}

  /**
   * Makes the option parser list its files as escaped URIs. It would list plain paths, which job
   * submission parses as URIs and rejects if they contain a space.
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
