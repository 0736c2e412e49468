package dev.partwise.worker.cluster.mini;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/**
 * Ends containers with their cluster, however that ends. YARN starts each in a session of its own,
 * which no signal to the build reaches.
 */
@Hooks(Layer.MINICLUSTER)
public final class Lifeline {
  /** Names the file that the cluster's JVM keeps locked, in a container's environment. */
  static final String VARIABLE = "PARTWISE_LIFELINE";

  // A channel that nothing refers to is closed, and its lock released.
  private static final List<FileLock> HELD = new ArrayList<>();

  private Lifeline() {}

  /** Returns a file in the folder that stays locked for as long as this JVM lives. */
  static Path hold(Path folder) throws IOException {
    Path file = folder.resolve("running.lock");
    HELD.add(
        FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE).lock());
    return file;
  }

  @Around(
      in = {"mapreduce.v2.app.MRAppMaster", "mapred.YarnChild"},
      method = "main")
  public static void runContainer(MethodHandle stock, String[] args) throws Throwable {
    Thread watch = new Thread(Lifeline::haltWithCluster, "lifeline");
    watch.setDaemon(true);
    watch.start();
    stock.invoke(args);
  }

  static void haltWithDescendants() {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    Runtime.getRuntime().halt(1);
  }

  private static void haltWithCluster() {
    try (FileChannel file = FileChannel.open(Path.of(System.getenv(VARIABLE)))) {
      file.lock(0, Long.MAX_VALUE, true);
    } catch (IOException e) {
      System.err.println("The mini cluster is gone: " + e);
    }
    haltWithDescendants();
  }
}
