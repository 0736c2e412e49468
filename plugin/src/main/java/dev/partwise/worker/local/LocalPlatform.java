package dev.partwise.worker.local;

import static java.util.Objects.requireNonNull;

import dev.partwise.job.DriverEnd;
import dev.partwise.job.Outcome;
import dev.partwise.job.OutputFile;
import dev.partwise.job.Progress;
import dev.partwise.job.RunRequest;
import dev.partwise.job.Scratch;
import dev.partwise.job.SubmittedJob;
import dev.partwise.worker.JobLog;
import dev.partwise.worker.Platform;
import dev.partwise.worker.output.LocalOutput;
import dev.partwise.worker.rehearse.Rehearsal;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** One driver's run in local mode. The hooks, which are static, report to the current one. */
public final class LocalPlatform implements Platform {
  private static volatile @Nullable LocalPlatform current;

  private final RunRequest request;
  private final Scratch scratch;
  private final Observations observations = new Observations();
  private final Territory territory;
  private final List<JobWatch> jobs = new CopyOnWriteArrayList<>();
  private final AtomicInteger lastNumber = new AtomicInteger();

  private LocalPlatform(RunRequest request, Scratch scratch) throws IOException {
    this.request = request;
    this.scratch = scratch;
    this.territory = new Territory(request, scratch, observations);
  }

  /** Sets up what Hadoop keeps for a JVM's life, so that it holds on to no job's class loader. */
  public static void warmUp() throws IOException {
    logIn();
    FileSystem.getLocal(new Configuration()).close();
    new Cluster(new Configuration()).close();
  }

  public static LocalPlatform open(RunRequest request, Scratch scratch) throws IOException {
    FileSystem.closeAll();
    logIn();
    LocalPlatform platform = new LocalPlatform(request, scratch);
    current = platform;
    return platform;
  }

  /**
   * Returns the latest run, whose guards stay up for threads that outlive it; null at the start.
   */
  static @Nullable LocalPlatform current() {
    return current;
  }

  static LocalPlatform running() {
    return requireNonNull(current, "No driver has started");
  }

  @Override
  public Map<String, String> settings() {
    return Map.of("hadoop.tmp.dir", hadoopTemp().toString());
  }

  @Override
  public List<String> arguments() {
    return request.args();
  }

  @Override
  public boolean busy() {
    return jobs.stream().anyMatch(job -> !job.hasEnded());
  }

  @Override
  public Optional<Progress> progress() {
    return jobs.stream().filter(job -> !job.hasEnded()).findFirst().map(JobWatch::progress);
  }

  @Override
  public boolean insideTask() {
    return TaskWatch.current() != null;
  }

  @Override
  public Outcome finish(Duration time, DriverEnd end, List<String> printed) throws IOException {
    if (!(end instanceof DriverEnd.TimedOut)) {
      closeFileSystems();
    }
    territory.noteUnusedOverrides();
    Rehearsal.current().effects().forEach(observations::add);
    List<SubmittedJob> submitted = new ArrayList<>();
    for (JobWatch job : jobs) {
      submitted.add(job.describe());
    }
    List<OutputFile> files =
        end instanceof DriverEnd.TimedOut
            ? List.of()
            : LocalOutput.list(request.output(), Path.of(request.folder()));
    return new Outcome(time, end, submitted, observations.all(), printed, files, true);
  }

  Observations observations() {
    return observations;
  }

  Territory territory() {
    return territory;
  }

  List<JobWatch> jobs() {
    return jobs;
  }

  /** Returns 1, 2, 3 and so on, from the start in each run. */
  int nextNumber() {
    return lastNumber.incrementAndGet();
  }

  String workerName() {
    return scratch.folder().getFileName().toString();
  }

  Path temp() {
    return scratch.temp();
  }

  Path hadoopTemp() {
    return scratch.temp().resolve("hadoop");
  }

  /** Does what the end of a JVM would, such as carrying out {@code deleteOnExit}. */
  private static void closeFileSystems() {
    try {
      FileSystem.closeAll();
    } catch (IOException e) {
      JobLog.stackTrace("Cannot close the file systems", e);
    }
  }

  /** Names the user without asking the operating system, which takes native code. */
  private static void logIn() {
    String name = System.getenv("HADOOP_USER_NAME");
    UserGroupInformation.setLoginUser(
        UserGroupInformation.createRemoteUser(
            name != null
                ? name
                : System.getProperty("HADOOP_USER_NAME", System.getProperty("user.name"))));
  }
}
