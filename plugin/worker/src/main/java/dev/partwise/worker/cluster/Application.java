package dev.partwise.worker.cluster;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.Progress;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.worker.driver.log.JobLog;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.driver.settings.JobSettings;
import java.io.IOException;
import java.security.PrivilegedAction;
import java.security.PrivilegedExceptionAction;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.YARNRunner;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TypeConverter;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/**
 * One job on YARN. Its status is polled over a separate client connection, so that polling
 * continues even if the driver closes its own client.
 */
final class Application {
  private static final long POLL_MILLIS = 500;

  /** How long a killed job may take to clean up before YARN is told to terminate it. */
  private static final long KILL_MILLIS = 8_000;

  private final JobConf conf;
  private final JobID job;

  /**
   * The user who submitted the job. Other threads need this field to act as that user, because
   * since JDK 24 a new thread does not inherit the login.
   */
  private final UserGroupInformation user;

  private volatile JobStatus status;
  private volatile @Nullable SubmittedJob result;

  Application(JobConf conf, JobStatus status, UserGroupInformation user) {
    this.conf = new JobConf(conf);
    this.conf.setLong(MRJobConfig.MR_AM_HARD_KILL_TIMEOUT_MS, KILL_MILLIS);
    this.job = status.getJobID();
    this.status = status;
    this.user = user;
  }

  JobConf conf() {
    return conf;
  }

  String id() {
    return TypeConverter.toYarn(job).getAppId().toString();
  }

  void watch() {
    Thread thread =
        new Thread(() -> user.doAs((PrivilegedAction<SubmittedJob>) this::follow), id());
    thread.setDaemon(true);
    thread.start();
  }

  /**
   * Whether polling has stopped, either because the job has ended or because contact with it was
   * lost.
   */
  boolean hasEnded() {
    return result != null;
  }

  boolean isKnownToBeOver() {
    return status.isJobComplete();
  }

  Progress progress() {
    return new Progress(conf.getJobName(), status.getMapProgress(), status.getReduceProgress());
  }

  SubmittedJob describe() {
    return requireNonNullElse(result, JobSettings.describe(conf, null, List.of(), null));
  }

  void kill() throws IOException, InterruptedException {
    user.doAs(
        (PrivilegedExceptionAction<JobID>)
            () -> {
              new YARNRunner(conf).killJob(job);
              return job;
            });
  }

  private SubmittedJob follow() {
    SubmittedJob.Failure failure = null;
    List<SubmittedJob.Counter> counters = List.of();
    try {
      ClientProtocol client = new YARNRunner(conf);
      while (!status.isJobComplete()) {
        Thread.sleep(POLL_MILLIS);
        status = client.getJobStatus(job);
      }
      if (status.getState() != JobStatus.State.SUCCEEDED) {
        failure = TaskErrors.failure(client, status);
      }
      Counters counted = client.getJobCounters(job);
      counters = counted == null ? List.of() : JobSettings.counters(counted);
    } catch (IOException | InterruptedException | RuntimeException e) {
      JobLog.stackTrace("Lost contact with " + id(), e);
      if (failure == null) {
        failure =
            new SubmittedJob.Failure(
                Stacks.describe(new IOException("Lost contact with " + id(), e)), null, null);
      }
    } finally {
      result = JobSettings.describe(conf, failure, counters, null);
    }
    return describe();
  }
}
