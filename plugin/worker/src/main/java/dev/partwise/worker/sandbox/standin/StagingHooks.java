package dev.partwise.worker.sandbox.standin;

import dev.partwise.protocol.files.Locations;
import dev.partwise.protocol.hook.After;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.hook.RunContext;
import java.io.IOException;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;

/**
 * Copies the files named by {@code -files} and {@code -archives} to the default file system, as
 * submitting to a cluster does. Hadoop's local runner would leave them in place.
 */
@Hooks(Layer.STAND_IN)
public final class StagingHooks {
  private StagingHooks() {}

  @After(in = "mapreduce.JobResourceUploader")
  public static Path copyRemoteFiles(
      Path stock, Object uploader, Path folder, Path file, Configuration conf, short replication)
      throws IOException {
    DefaultFileSystem usual = DefaultFileSystem.current();
    if (usual == DefaultFileSystem.LOCAL
        || !folder.getName().matches("files|archives")
        || !Locations.isLocal(stock.toUri())) {
      return stock;
    }
    String staging =
        RunContext.current()
            .workerFolder()
            .hadoopTemp()
            .resolve("staging-" + UUID.randomUUID())
            .toUri()
            .getPath();
    Path uploaded = new Path(new Path(usual.address() + staging), stock.getName());
    FileUtil.copy(
        FileSystem.getLocal(conf), stock, uploaded.getFileSystem(conf), uploaded, false, conf);
    return uploaded;
  }
}
