package dev.partwise.worker.finding.job;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.Progress;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.hook.ObservationLog;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.ThreadScope;
import dev.partwise.worker.sandbox.standin.JobPaths;
import dev.partwise.worker.trace.TraceLog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobStatus;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.JobID;
import org.jspecify.annotations.Nullable;

/** Collects the state, counters, files and failure of one submitted job. */
final class JobObserver {

  private final Thread thread;
  private final JobConf conf;
  private final JobStatus status;
  private final TaskFileTracker files;
  private final OutsideCommitter outsideCommitter = new OutsideCommitter();
  private final OnePartition partitions;
  private final @Nullable LibraryObserver libraries;

  private final CountDownLatch ended = new CountDownLatch(1);
  private volatile List<SubmittedJob.Counter> counters = List.of();
  private volatile List<Observation> librariesUsed = List.of();
  private volatile @Nullable FolderObserver folder;
  private volatile SubmittedJob.@Nullable Failure failure;
  private volatile boolean formatOpenedFiles;
  private volatile boolean tasksOpenedFiles;
  private @Nullable TaskName failedTask;

  /**
   * Starts to observe a job.
   *
   * @param thread the thread that {@code LocalJobRunner} has created for the job
   */
  JobObserver(Thread thread, ObservationLog observations) {
    this.thread = thread;
    this.conf = (JobConf) PrivateMembers.get(thread.getClass(), "job", thread);
    this.status = (JobStatus) PrivateMembers.get(thread.getClass(), "status", thread);
    this.files = new TaskFileTracker(observations);
    this.libraries = LibraryObserver.of(conf);
    this.partitions = new OnePartition(conf, observations);
  }

  /** Returns the observer of the job that the calling thread belongs to, or null. */
  static @Nullable JobObserver current() {
    return ThreadScope.find(JobObserver.class);
  }

  boolean runsOn(Thread other) {
    return thread.equals(other);
  }

  boolean hasId(JobID id) {
    return id().equals(id.toString());
  }

  String id() {
    return status.getJobID().toString();
  }

  JobConf conf() {
    return conf;
  }

  TaskFileTracker files() {
    return files;
  }

  OutsideCommitter outsideCommitter() {
    return outsideCommitter;
  }

  OnePartition partitions() {
    return partitions;
  }

  /**
   * Records why the job failed. Only the first failure is kept, since later ones usually follow
   * from it. If several tasks fail, the task with the lowest number counts as the first, as it
   * would if the tasks ran one at a time.
   */
  synchronized void fail(Throwable cause, @Nullable TaskName task, @Nullable String inputFile) {
    if (failure == null
        || (task != null && failedTask != null && task.number() < failedTask.number())) {
      failure =
          new SubmittedJob.Failure(
              Stacks.describe(cause), task == null ? null : task.toString(), inputFile);
      failedTask = task;
    }
  }

  boolean hasFailed() {
    return failure != null;
  }

  void end() {
    try {
      TraceLog.endJob(id());
      LocalJobRunner runner =
          (LocalJobRunner) PrivateMembers.get(thread.getClass(), "this$0", thread);
      counters = JobSettings.counters(runner.getJobCounters(status.getJobID()));
      if (status.getRunState() != JobStatus.SUCCEEDED) {
        fail(new IllegalStateException("The job ended as " + status.getState()), null, null);
      } else {
        partitions.conclude();
        files.conclude();
        outsideCommitter.conclude(RunContext.current().observations());
        if (libraries != null) {
          librariesUsed = libraries.conclude();
        }
        folder = FolderObserver.of(FolderObserver.outputOf(conf), conf, files.namedFiles());
      }
    } catch (IOException | RuntimeException e) {
      fail(e, null, null);
    } finally {
      if (!status.isJobComplete()) {
        status.setRunState(JobStatus.FAILED);
      }
      ended.countDown();
    }
  }

  List<Observation> librariesUsed() {
    return librariesUsed;
  }

  boolean hasEnded() {
    return ended.getCount() == 0;
  }

  void awaitEnd() throws InterruptedException {
    ended.await();
  }

  Progress progress() {
    return new Progress(conf.getJobName(), status.getMapProgress(), status.getReduceProgress());
  }

  /**
   * Records that a task has opened a file without using {@code MultipleOutputs}.
   *
   * @param byTheFormat true if the output format opened it, false if the mapper or reducer did
   */
  void noteOwnFile(boolean byTheFormat) {
    if (byTheFormat) {
      formatOpenedFiles = true;
    } else {
      tasksOpenedFiles = true;
    }
  }

  /**
   * Returns the temporary folder in which this job's records are saved if its output format writes
   * no files, as with a database.
   */
  Path unfiled() {
    return RunContext.current().workerFolder().temp().resolve("unfiled-" + id());
  }

  boolean sentRecordsElsewhere() {
    FolderObserver output = folder;
    return failure == null
        && !describe().wroteNothing()
        && !formatOpenedFiles
        && !(tasksOpenedFiles && OutputFormatCode.isForFiles(conf))
        && (output == null || !output.hadFiles() || files.any())
        && !JobSettings.discardsOutput(conf);
  }

  SubmittedJob describe() {
    FolderObserver output = folder;
    return JobSettings.describe(
        conf,
        failure,
        counters,
        output == null ? null : output.describe(JobPaths.current().outputs()::afterTheRun));
  }

  List<ObservedFault> faultsOfItsFolder() {
    FolderObserver output = folder;
    return output == null
        ? List.of()
        : output.faults(describe(), JobPaths.current().outputs()::afterTheRun);
  }
}
