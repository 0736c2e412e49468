package dev.partwise.worker.hook.portable;

import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.files.Locations;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.RunContext;
import java.io.File;
import java.lang.invoke.MethodHandle;
import java.util.Comparator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;

/**
 * Escapes glob characters in the project's folder and in the paths that the plugin supplies. Hadoop
 * reads every input path as a glob, so it would find no input in a project below a folder such as
 * {@code [2024] course}. Anything that a driver appends to those paths is still read as a glob.
 */
@Hooks(Layer.PORTABLE)
public final class GlobHooks {
  private static final Pattern WILDCARD = Pattern.compile("[*?\\[\\]{}]");

  private GlobHooks() {}

  @Around(in = "fs.FileSystem", optional = true)
  public static FileStatus[] globStatus(MethodHandle stock, FileSystem files, Path glob)
      throws Throwable {
    return (FileStatus[]) stock.invokeExact(files, escaped(files, glob));
  }

  @Around(in = "fs.FileSystem", optional = true)
  public static FileStatus[] globStatus(
      MethodHandle stock, FileSystem files, Path glob, PathFilter filter) throws Throwable {
    return (FileStatus[]) stock.invokeExact(files, escaped(files, glob), filter);
  }

  private static Path escaped(FileSystem files, Path glob) {
    String whole = new Path(files.getWorkingDirectory(), glob).toUri().getPath();
    if (!"file".equals(files.getUri().getScheme()) || !WILDCARD.matcher(whole).find()) {
      return glob;
    }
    String literal = longestSupplied(whole);
    if (!WILDCARD.matcher(literal).find()) {
      return glob;
    }
    return new Path(
        "file",
        null,
        WILDCARD.matcher(literal).replaceAll("\\\\$0") + whole.substring(literal.length()));
  }

  private static String longestSupplied(String path) {
    RunRequest request = RunContext.current().request();
    return Stream.of(
            WorkingFolder.PATH.toString(),
            request.places().projectFolder(),
            request.places().runsFolder(),
            request.data().output(),
            System.getProperty("java.io.tmpdir"),
            request.data().input() == null
                ? "."
                : Locations.root(request.data().input()).toString())
        .map(folder -> new File(folder).getAbsoluteFile().toURI().getPath().replaceFirst("/$", ""))
        .filter(folder -> (path + "/").startsWith(folder + "/"))
        .max(Comparator.comparingInt(String::length))
        .orElse("");
  }
}
