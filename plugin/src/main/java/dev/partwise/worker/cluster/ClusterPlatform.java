package dev.partwise.worker.cluster;

import static java.util.Objects.requireNonNull;

import dev.partwise.job.ClusterRequest;
import dev.partwise.job.DriverEnd;
import dev.partwise.job.Mode;
import dev.partwise.job.Observation;
import dev.partwise.job.Outcome;
import dev.partwise.job.OutputFile;
import dev.partwise.job.Progress;
import dev.partwise.job.RunRequest;
import dev.partwise.job.Scratch;
import dev.partwise.job.Staged;
import dev.partwise.job.SubmittedJob;
import dev.partwise.worker.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.util.ShutdownHookManager;
import org.jspecify.annotations.Nullable;

/**
 * One driver's run on a cluster, in a JVM of its own. The hooks, which are static, report to it.
 */
public final class ClusterPlatform implements Platform {
  private static volatile @Nullable ClusterPlatform current;

  private final RunRequest request;
  private final Fence fence;
  private final Staging staging;
  private final JobJars jars;
  private final Applications applications;
  private final ClusterOutput output;
  private final Notices notices;

  private ClusterPlatform(RunRequest request, Scratch scratch, Configuration conf)
      throws IOException {
    ClusterRequest cluster = requireNonNull(request.cluster());
    this.request = request;
    this.notices = new Notices(Path.of(request.folder(), ClusterRequest.NOTICES));
    this.fence = new Fence(request, conf);
    this.staging = new Staging(conf);
    this.jars = JobJars.build(cluster, scratch.temp());
    this.applications = new Applications(new TaskErrors(cluster), notices);
    this.output = new ClusterOutput(request, staging, conf);
  }

  /** Makes HDFS's site file known now, as it would otherwise come after the job's own, and win. */
  public static void registerSiteFiles() {
    Configuration.addDefaultResource("hdfs-default.xml");
    Configuration.addDefaultResource("hdfs-site.xml");
  }

  /** Reaches the cluster and stages the input. */
  public static ClusterPlatform open(RunRequest request, Scratch scratch) throws IOException {
    ClusterRequest cluster = requireNonNull(request.cluster());
    Configuration conf = Preflight.check(request);
    ClusterPlatform platform = new ClusterPlatform(request, scratch, conf);
    current = platform;
    // A mini cluster goes down with the build, and would only keep this waiting.
    if (cluster.mode() == Mode.CLUSTER) {
      ShutdownHookManager.get()
          .addShutdownHook(platform::leave, FileSystem.SHUTDOWN_HOOK_PRIORITY + 1);
    }
    platform.stage(cluster);
    return platform;
  }

  /** Returns null until the cluster has been reached. */
  static @Nullable ClusterPlatform current() {
    return current;
  }

  @Override
  public Map<String, String> settings() {
    return Map.of(Staged.PROPERTY, staging.folder().toString());
  }

  @Override
  public List<String> arguments() {
    String folder = staging.folder().toString();
    return request.args().stream().map(arg -> arg.replace(Staged.VARIABLE, folder)).toList();
  }

  @Override
  public boolean busy() {
    return applications.running().isPresent();
  }

  @Override
  public Optional<Progress> progress() {
    return applications.running().map(Application::progress);
  }

  @Override
  public boolean insideTask() {
    return false;
  }

  @Override
  public Outcome finish(Duration time, DriverEnd end, List<String> printed) throws IOException {
    try {
      List<SubmittedJob> jobs = applications.describe();
      applications.killAll();
      if (end instanceof DriverEnd.TimedOut) {
        return new Outcome(
            time, end, jobs, fence.observations().toList(), printed, List.of(), false);
      }
      List<OutputFile> files = output.collect();
      List<Observation> seen =
          Stream.concat(fence.observations(), output.unusedOverride().stream()).toList();
      return new Outcome(time, end, jobs, seen, printed, files, false);
    } finally {
      leave();
    }
  }

  Fence fence() {
    return fence;
  }

  Staging staging() {
    return staging;
  }

  JobJars jars() {
    return jars;
  }

  Applications applications() {
    return applications;
  }

  private void stage(ClusterRequest cluster) throws IOException {
    if (cluster.mode() == Mode.CLUSTER) {
      notices.add("Staging in " + staging.folder());
    }
    if (!cluster.transfers().fetchesOutput() && !request.outputOverridden()) {
      notices.add("The output is removed after the checks. To keep it, give -Dhadoop.output.");
    }
    staging.create(cluster.transfers().uploads());
  }

  /** Leaves the cluster as it was found. */
  private void leave() {
    applications.killAll();
    try {
      staging.remove();
    } catch (IOException e) {
      notices.add("Cannot remove " + staging.folder() + ": " + e);
    }
  }
}
