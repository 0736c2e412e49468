package dev.partwise.worker.finding.job;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.driver.log.JobLog;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.ThreadScope;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.jspecify.annotations.Nullable;

/** Observes each job that is submitted to {@code LocalJobRunner}, from submission to cleanup. */
@Hooks(Layer.OBSERVER)
public final class JobHooks {
  private static final String RUNNER = "mapred.LocalJobRunner";
  private static final String JOB_THREAD = "mapred.LocalJobRunner$Job";

  private JobHooks() {}

  /**
   * Numbers the jobs from 1, in place of Hadoop's random job ids. The id determines the order in
   * which reducers fetch map outputs, so a random id would make runs differ.
   */
  @Around(in = RUNNER)
  public static JobID getNewJobID(MethodHandle stock, LocalJobRunner runner) {
    return new JobID("local", LocalJobs.current().nextNumber());
  }

  @Around(in = RUNNER)
  public static String getStagingAreaDir(MethodHandle stock, LocalJobRunner runner)
      throws IOException {
    Path parent = Files.createDirectories(RunContext.current().workerFolder().hadoopTemp());
    // Use a folder that does not exist yet. Hadoop requires an existing staging folder to belong to
    // the Hadoop user, who may have no account on this machine.
    Path staging = parent.resolve("staging-" + System.nanoTime() + "-" + runner.hashCode());
    return new org.apache.hadoop.fs.Path(staging.toUri()).toString();
  }

  /**
   * Registers the job before its submission returns, so that the job is known even if the driver
   * ends at once.
   */
  @Redirect(in = JOB_THREAD, method = "start")
  public static void startJob(Thread job) {
    LocalJobs.current().all().add(new JobObserver(job, RunContext.current().observations()));
    job.start();
  }

  @Around(
      in = JOB_THREAD,
      method = {"run", "work"})
  public static void runJob(MethodHandle stock, Thread thread) throws Throwable {
    JobObserver job =
        LocalJobs.current().all().stream()
            .filter(candidate -> candidate.runsOn(thread))
            .findFirst()
            .orElseThrow();
    ThreadScope scope = ThreadScope.open(job);
    try {
      stock.invoke(thread);
    } catch (Throwable e) {
      job.fail(e, null, null);
    } finally {
      job.end();
      scope.close();
    }
  }

  /**
   * Records a failure to create the output committer. Hadoop only logs it, and the job would stay
   * in the running state forever.
   */
  @Around(in = JOB_THREAD)
  public static Object createOutputCommitter(
      MethodHandle stock, Thread thread, boolean newApi, Object id, Configuration conf)
      throws Throwable {
    try {
      return stock.invoke(thread, newApi, id, conf);
    } catch (Throwable e) {
      requireNonNull(JobObserver.current()).fail(e, null, null);
      throw e;
    }
  }

  /**
   * Records the exception of a job that failed outside its tasks. Hadoop reports that exception
   * only in this log warning.
   */
  @Redirect(in = JOB_THREAD)
  public static void warn(Object logger, Object jobId, Throwable failure) {
    JobLog.stackTrace(jobId + " failed", failure);
    requireNonNull(JobObserver.current()).fail(failure, null, null);
  }

  /**
   * Returns a job's status, but waits for the job's cleanup before it reports the job as complete.
   * Hadoop itself reports completion while the cleanup is still running.
   */
  @Around(in = RUNNER)
  public static @Nullable JobStatus getJobStatus(
      MethodHandle stock, LocalJobRunner runner, JobID id) throws Throwable {
    JobStatus live = (JobStatus) stock.invokeExact(runner, id);
    if (live == null) {
      return null;
    }
    JobStatus status = (JobStatus) live.clone();
    if (status.isJobComplete()) {
      for (JobObserver job : LocalJobs.current().all()) {
        if (job.hasId(id)) {
          job.awaitEnd();
        }
      }
    }
    return status;
  }
}
