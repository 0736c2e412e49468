package dev.partwise.worker.cluster;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.ClusterRequest;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Mode;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.Progress;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.Staged;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.files.Locations;
import dev.partwise.worker.driver.Platform;
import dev.partwise.worker.driver.log.RefusedException;
import dev.partwise.worker.driver.settings.SiteFile;
import dev.partwise.worker.finding.TaskHeap;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.output.Destinations;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.ShutdownHookManager;
import org.jspecify.annotations.Nullable;

/** Runs one driver against a YARN cluster. Each such run has its own JVM. */
public final class ClusterPlatform implements Platform {

  /**
   * Marks the threads in which Partwise itself connects to the cluster or cleans up. The hooks that
   * intercept the driver's Hadoop calls let these threads' calls pass unchanged.
   */
  private static final InheritableThreadLocal<@Nullable Boolean> BYPASSING =
      new InheritableThreadLocal<>();

  private final RunRequest request;
  private final ClusterRequest cluster;
  private final Configuration conf;
  private final MiniClusterGuard guard;
  private final ShippedJars jars;
  private final ApplicationTracker applications;
  private final Notices notices;
  private volatile @Nullable Connection connection;
  private volatile @Nullable IOException refusal;
  private volatile long connectStart;
  private volatile long connectEnd;

  public ClusterPlatform(RunContext run) throws IOException {
    this.request = run.request();
    this.cluster = requireNonNull(request.cluster());
    this.conf = Preflight.settings(request);
    this.notices = new Notices(Path.of(request.places().folder(), ClusterRequest.NOTICES));
    this.guard = new MiniClusterGuard(request, conf);
    this.jars = ShippedJars.build(request, run.workerFolder().temp());
    this.applications = new ApplicationTracker(notices);
    SiteFile.write(run.workerFolder(), request.program().properties());
    Staging.linkLocally(cluster.transfers().uploads());
    run.add(this);
    // Clean up in a shutdown hook, but only for a real cluster. A mini cluster stops
    // together with the build, so the shutdown hook would wait for a cluster that is gone.
    if (cluster.mode() == Mode.CLUSTER) {
      ShutdownHookManager.get().addShutdownHook(this::leave, FileSystem.SHUTDOWN_HOOK_PRIORITY + 1);
    }
  }

  /**
   * Returns the instance for the running driver, or null if no driver has started. Also returns
   * null while Partwise itself uses the calling thread to connect or clean up. The hooks then leave
   * that thread's Hadoop calls alone.
   */
  static @Nullable ClusterPlatform current() {
    return BYPASSING.get() == null && RunContext.hasStarted()
        ? RunContext.current().get(ClusterPlatform.class)
        : null;
  }

  /**
   * Connects to the cluster and uploads the input on the first call. Later calls return the same
   * connection, or throw the same exception.
   */
  synchronized Connection connect() throws IOException {
    if (connection == null && refusal == null) {
      connectStart = System.nanoTime();
      BYPASSING.set(true);
      try {
        UserGroupInformation user = UserGroupInformation.getCurrentUser();
        new Preflight(request, conf, user).check();
        Staging staging = new Staging(conf);
        connection = new Connection(user, staging);
        stage(staging);
      } catch (IOException e) {
        refusal = e;
      } finally {
        BYPASSING.remove();
        connectEnd = System.nanoTime();
      }
    }
    if (refusal != null) {
      throw refusal;
    }
    return requireNonNull(connection);
  }

  @Override
  public Duration overhead() {
    long start = connectStart;
    return start == 0
        ? Duration.ZERO
        : Duration.ofNanos((connectEnd == 0 ? System.nanoTime() : connectEnd) - start);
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
  public void failJobOnExit(int status) {
    // Nothing to do: on a cluster, no task runs in this JVM.
  }

  @Override
  public Outcome finish(Duration time, DriverEnd end, List<String> printed) throws IOException {
    try {
      List<SubmittedJob> jobs = applications.describe();
      applications.killAll();
      if (refusal != null) {
        throw refusal instanceof RefusedException
            ? refusal
            : new RefusedException("Cannot log in", refusal);
      }
      List<OutputFile> files = List.of();
      List<Observation> seen = new ArrayList<>(guard.observations().toList());
      Connection reached = connection;
      if (reached != null && !(end instanceof DriverEnd.TimedOut)) {
        ClusterOutput output = new ClusterOutput(request, reached.staging(), conf);
        files = reached.asUser(() -> output.collect(applications.settings()));
        if (Outcome.ranThrough(end, jobs) && !jobs.isEmpty()) {
          seen.addAll(reached.asUser(output::unusedOverride));
        }
      }
      seen.addAll(Destinations.of(jobs, applications.settings()));
      seen.addAll(TaskHeap.of(applications.settings()));
      return new Outcome(time, end, jobs, seen, printed, files, false);
    } finally {
      leave();
    }
  }

  /** Returns the names under which local files and folders are uploaded to the staging folder. */
  List<String> copies() {
    return cluster.transfers().uploads().stream().map(Locations::root).map(Staged::name).toList();
  }

  MiniClusterGuard guard() {
    return guard;
  }

  ShippedJars jars() {
    return jars;
  }

  ApplicationTracker applications() {
    return applications;
  }

  private void stage(Staging staging) throws IOException {
    if (cluster.mode() == Mode.CLUSTER) {
      notices.add("Staging in " + staging.folder());
    }
    if (!cluster.transfers().fetchesOutput() && !request.data().outputOverridden()) {
      notices.add("The output is removed after the checks. To keep it, set -Dhadoop.output.");
    }
    staging.create(cluster.transfers().uploads());
  }

  /** Kills the jobs that are still running and removes the staging folder. */
  private void leave() {
    // Let this thread's Hadoop calls skip Partwise's hooks. A hook would wait for the
    // connection to the cluster, and could block forever if connecting was interrupted.
    BYPASSING.set(true);
    applications.killAll();
    Connection reached = connection;
    if (reached != null) {
      try {
        reached.asUser(() -> reached.staging().remove());
      } catch (IOException e) {
        notices.add("Cannot remove " + reached.staging().folder() + ": " + e);
      }
    }
  }
}
