package dev.partwise.worker.cluster;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import java.lang.invoke.MethodHandle;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;

/**
 * Stops Hadoop from treating the name of an uploaded file or folder, such as {@code sales [2024]},
 * as a glob.
 */
@Hooks(Layer.CLUSTER)
public final class StagedNameHooks {
  private StagedNameHooks() {}

  @Around(in = "fs.FileSystem", optional = true)
  public static Object globStatus(MethodHandle stock, FileSystem files, Path glob)
      throws Throwable {
    return stock.invoke(files, escaped(glob));
  }

  @Around(in = "fs.FileSystem", optional = true)
  public static Object globStatus(
      MethodHandle stock, FileSystem files, Path glob, PathFilter filter) throws Throwable {
    return stock.invoke(files, escaped(glob), filter);
  }

  private static Path escaped(Path glob) {
    ClusterPlatform run = ClusterPlatform.current();
    String text = glob.toString();
    for (String copy : run == null ? List.<String>of() : run.copies()) {
      text = text.replace(copy, copy.replaceAll("[*?\\[\\]{}]", "\\\\$0"));
    }
    return text.equals(glob.toString()) ? glob : new Path(text);
  }
}
