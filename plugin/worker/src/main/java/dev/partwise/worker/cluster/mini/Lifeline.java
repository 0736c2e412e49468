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
 * Stops the containers when the mini cluster's JVM ends, even if that JVM is killed. The mini
 * cluster's JVM holds a file lock. Each container waits for that lock, and stops when it gets it.
 * Signals cannot do this, because YARN starts each container detached from the build's processes.
 */
@Hooks(Layer.MINICLUSTER)
public final class Lifeline {
  /** The environment variable that tells a container which file the cluster's JVM keeps locked. */
  static final String VARIABLE = "PARTWISE_LIFELINE";

  // This list keeps the file locks reachable. Otherwise garbage collection would close
  // their channels and release them.
  private static final List<FileLock> HELD = new ArrayList<>();

  private Lifeline() {}

  /** Creates a file in the folder, locks it until this JVM exits, and returns its path. */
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
