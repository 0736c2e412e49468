package dev.partwise.worker.local;

import dev.partwise.job.Locations;
import dev.partwise.weave.Around;
import java.lang.invoke.MethodHandle;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;

/**
 * Takes a bracket or a brace literally where a file or folder of that name exists. Hadoop reads
 * every input path as a glob, so it would find nothing in a project below {@code [2024] course}.
 */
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
    String literal = Locations.root(whole).toString();
    if (!whole.startsWith(literal) || !WILDCARD.matcher(literal).find()) {
      return glob;
    }
    return new Path(
        "file",
        null,
        WILDCARD.matcher(literal).replaceAll("\\\\$0") + whole.substring(literal.length()));
  }
}
