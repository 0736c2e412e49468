package dev.partwise.run;

import static java.util.Objects.requireNonNull;

import dev.partwise.job.ClusterSetup;
import dev.partwise.job.WorkerSetup;
import dev.partwise.protocol.WorkerClasses;
import dev.partwise.protocol.files.Folders;
import dev.partwise.protocol.hook.Layer;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The JVM that runs HDFS and YARN for one build. Workers connect to it through the site files that
 * it writes.
 */
final class MiniCluster implements Closeable {
  private static final Duration POLL = Duration.ofMillis(50);
  private static final Duration START_LIMIT = Duration.ofMinutes(3);
  private static final Duration STOP_GRACE = Duration.ofSeconds(10);

  private final Child child;
  private final Path log;

  private MiniCluster(Child child, Path log) {
    this.child = child;
    this.log = log;
  }

  /** Starts the mini cluster, and waits until it accepts jobs. */
  static MiniCluster start(WorkerSetup setup) throws IOException {
    ClusterSetup cluster = requireNonNull(setup.cluster());
    Path folder = ClusterSetup.miniClusterFolder(setup.runsFolder());
    Folders.delete(folder);
    Files.createDirectories(folder.resolve("tmp"));
    Path log = folder.resolve("cluster.log");
    ProcessBuilder java = JavaCommand.of(setup.javaHome(), arguments(setup, cluster), log);
    MiniCluster started =
        new MiniCluster(new Child(java.directory(folder.toFile()), STOP_GRACE, () -> {}), log);
    try {
      started.awaitFolder(cluster.siteFolder());
      return started;
    } catch (IOException e) {
      started.close();
      throw e;
    }
  }

  /** Wraps a listener so that waiting for a job fails as soon as this cluster has died. */
  ProgressListener guarding(ProgressListener listener) {
    return (elapsed, progress) -> {
      checkAlive();
      listener.stillRunning(elapsed, progress);
    };
  }

  @Override
  public void close() throws IOException {
    child.stop(STOP_GRACE);
    child.close();
    // Keep the logs but delete the HDFS blocks, which may contain a copy of a large input.
    Folders.delete(log.resolveSibling("hdfs"));
  }

  private static List<String> arguments(WorkerSetup setup, ClusterSetup cluster)
      throws IOException {
    List<Path> jars = cluster.miniClusterJars().stream().filter(Files::isRegularFile).toList();
    List<Path> sources = new ArrayList<>(jars);
    sources.add(WorkerJar.source());
    Path cache = Cache.entry(setup, sources, List.of(Layer.MINICLUSTER.name()));
    List<Path> classPath = new ArrayList<>();
    classPath.add(WorkerJar.in(cache, jars, Set.of(Layer.MINICLUSTER)));
    classPath.addAll(cluster.miniClusterJars());
    List<String> arguments =
        new ArrayList<>(List.of("-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"));
    arguments.add("--add-opens=java.base/java.lang=ALL-UNNAMED");
    arguments.add("-Djava.net.preferIPv4Stack=true");
    arguments.add(
        "-Djava.io.tmpdir=" + ClusterSetup.miniClusterFolder(setup.runsFolder()).resolve("tmp"));
    arguments.addAll(List.of("-cp", JavaCommand.classPath(classPath)));
    arguments.add(WorkerClasses.MINI_CLUSTER_MAIN);
    arguments.add(cluster.siteFolder().toString());
    arguments.add(System.getProperty("java.io.tmpdir"));
    return arguments;
  }

  private void awaitFolder(Path siteFolder) throws IOException {
    long deadline = System.nanoTime() + START_LIMIT.toNanos();
    while (!Files.exists(siteFolder)) {
      if (System.nanoTime() > deadline) {
        throw new IOException(
            "The mini cluster did not start in "
                + START_LIMIT.toMinutes()
                + " minutes. Its log is "
                + log);
      }
      child.endsWithin(POLL);
      checkAlive();
    }
  }

  private void checkAlive() throws IOException {
    if (child.status() >= 0) {
      throw new IOException(
          "The mini cluster ended with status "
              + child.status()
              + ". Its log, "
              + log
              + ", ends with:\n"
              + String.join("\n", JvmOutput.lastLines(log)));
    }
  }
}
