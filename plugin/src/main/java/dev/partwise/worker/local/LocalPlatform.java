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
import dev.partwise.worker.SiteFile;
import dev.partwise.worker.output.LocalOutput;
import dev.partwise.worker.rehearse.Rehearsal;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.fs.FileSystem;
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

  public static LocalPlatform open(RunRequest request, Scratch scratch) throws IOException {
    LocalPlatform platform = new LocalPlatform(request, scratch);
    Map<String, String> properties = new LinkedHashMap<>();
    properties.put("hadoop.tmp.dir", platform.hadoopTemp().toString());
    properties.putAll(request.properties());
    SiteFile.write(scratch, properties);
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
  public Duration overhead() {
    return Duration.ZERO;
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
  public void failJobOnExit(int status) {
    JobWatch job = JobWatch.current();
    if (job != null) {
      TaskWatch task = TaskWatch.current();
      Error death =
          new Error(
              "System.exit("
                  + status
                  + ") was called in "
                  + (task == null ? "the job's committer" : "a task")
                  + ", which fails it on a cluster");
      // The code may catch even an Error, and go on.
      if (task == null) {
        job.fail(death, null, null);
      } else {
        task.exited(death);
      }
      throw death;
    }
  }

  @Override
  public Outcome finish(Duration time, DriverEnd end, List<String> printed) throws IOException {
    if (!(end instanceof DriverEnd.TimedOut)) {
      closeFileSystems();
    }
    territory.noteUnusedOverrides();

    List<SubmittedJob> submitted = new ArrayList<>();
    for (JobWatch job : jobs) {
      submitted.add(job.describe());
    }
    List<OutputFile> files =
        end instanceof DriverEnd.TimedOut
            ? List.of()
            : new LocalOutput(request, jobs.stream().map(JobWatch::conf).toList(), this::writerOf)
                .list(request.output());
    return new Outcome(time, end, submitted, observations.all(), printed, files, true)
        .with(Rehearsal.current().effects());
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
    return scratch.name();
  }

  RunRequest request() {
    return request;
  }

  Path hadoopTemp() {
    return scratch.temp().resolve("hadoop");
  }

  private @Nullable Integer writerOf(Path file) {
    return jobs.stream()
        .flatMap(job -> job.files().writerOf(file).stream())
        .reduce((first, last) -> last)
        .map(TaskName::number)
        .orElse(null);
  }

  /** Does what the end of a JVM would, such as carrying out {@code deleteOnExit}. */
  private static void closeFileSystems() {
    try {
      FileSystem.closeAll();
    } catch (IOException e) {
      JobLog.stackTrace("Cannot close the file systems", e);
    }
  }
}
