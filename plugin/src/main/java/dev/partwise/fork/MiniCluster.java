package dev.partwise.fork;

import static java.util.Objects.requireNonNull;

import dev.partwise.model.ClusterLaunch;
import dev.partwise.model.Folders;
import dev.partwise.model.Launch;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The JVM that holds HDFS and YARN for one build. Workers know it only by its site files. */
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

  /** Returns once the cluster takes jobs. */
  static MiniCluster start(Launch launch) throws IOException, InterruptedException {
    ClusterLaunch cluster = requireNonNull(launch.cluster());
    Path folder = ClusterLaunch.miniClusterFolder(launch.runsFolder());
    Folders.delete(folder);
    Files.createDirectories(folder.resolve("tmp"));
    Path log = folder.resolve("cluster.log");
    ProcessBuilder java = JavaCommand.of(launch.javaHome(), arguments(launch, cluster), log);
    MiniCluster started =
        new MiniCluster(new Child(java.directory(folder.toFile()), STOP_GRACE, () -> {}), log);
    try {
      started.awaitFolder(cluster.siteFolder());
      return started;
    } catch (IOException | InterruptedException e) {
      started.close();
      throw e;
    }
  }

  /** Returns a watcher that also ends the wait for a job when this cluster has died. */
  Watcher watched(Watcher watcher) {
    return (elapsed, progress) -> {
      checkAlive();
      watcher.stillRunning(elapsed, progress);
    };
  }

  @Override
  public void close() throws IOException {
    child.stop(STOP_GRACE);
    child.close();
    // The logs stay. The blocks may be a copy of a large input.
    Folders.delete(log.resolveSibling("hdfs"));
  }

  private static List<String> arguments(Launch launch, ClusterLaunch cluster) throws IOException {
    List<Path> jars = cluster.miniClusterJars().stream().filter(Files::isRegularFile).toList();
    List<Path> sources = new ArrayList<>(jars);
    sources.add(WorkerJar.pluginJar());
    Path cache = Cache.entry(launch, sources, List.of(WorkerJar.Hooks.MINICLUSTER.name()));
    List<Path> classPath = new ArrayList<>();
    classPath.add(WorkerJar.in(cache, jars, WorkerJar.Hooks.MINICLUSTER));
    classPath.addAll(cluster.miniClusterJars());
    List<String> arguments =
        new ArrayList<>(List.of("-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"));
    arguments.add("--add-opens=java.base/java.lang=ALL-UNNAMED");
    arguments.add("-Djava.net.preferIPv4Stack=true");
    arguments.add(
        "-Djava.io.tmpdir=" + ClusterLaunch.miniClusterFolder(launch.runsFolder()).resolve("tmp"));
    arguments.addAll(List.of("-cp", JavaCommand.classPath(classPath)));
    arguments.add("dev.partwise.worker.minicluster.MiniClusterMain");
    arguments.add(cluster.siteFolder().toString());
    arguments.add(System.getProperty("java.io.tmpdir"));
    return arguments;
  }

  private void awaitFolder(Path siteFolder) throws IOException, InterruptedException {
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
