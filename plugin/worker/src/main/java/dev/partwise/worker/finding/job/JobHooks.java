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

/** Sees each job that {@code LocalJobRunner} is given, from its submission to its clean-up. */
@Hooks(Layer.OBSERVER)
public final class JobHooks {
  private static final String RUNNER = "mapred.LocalJobRunner";
  private static final String JOB_THREAD = "mapred.LocalJobRunner$Job";

  private JobHooks() {}

  /** The id decides in which order reducers fetch map outputs, so it must not be random. */
  @Around(in = RUNNER)
  public static JobID getNewJobID(MethodHandle stock, LocalJobRunner runner) {
    return new JobID("local", LocalJobs.current().nextNumber());
  }

  @Around(in = RUNNER)
  public static String getStagingAreaDir(MethodHandle stock, LocalJobRunner runner)
      throws IOException {
    Path parent = Files.createDirectories(RunContext.current().workerFolder().hadoopTemp());
    // One that exists would have to belong to the Hadoop user, who may be made up.
    Path staging = parent.resolve("staging-" + System.nanoTime() + "-" + runner.hashCode());
    return new org.apache.hadoop.fs.Path(staging.toUri()).toString();
  }

  /** Registers the job before its submission returns, so that no driver can end ahead of it. */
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

  /** Hadoop only logs this failure, and leaves the job running for ever. */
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

  /** This warning is the only trace of why a job failed outside its tasks. */
  @Redirect(in = JOB_THREAD)
  public static void warn(Object logger, Object jobId, Throwable failure) {
    JobLog.stackTrace(jobId + " failed", failure);
    requireNonNull(JobObserver.current()).fail(failure, null, null);
  }

  /** Holds back a final state, which Hadoop shows while the job is still cleaning up. */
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
