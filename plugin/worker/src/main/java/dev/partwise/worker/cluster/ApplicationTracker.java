package dev.partwise.worker.cluster;

import dev.partwise.protocol.SubmittedJob;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.driver.settings.JobSettings;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.security.UserGroupInformation;

/**
 * Tracks the jobs that one driver has submitted to YARN, and kills those that are still running at
 * the end.
 */
final class ApplicationTracker {

  private final Notices notices;
  private final List<Application> submitted = new CopyOnWriteArrayList<>();
  private final List<SubmittedJob> refused = new CopyOnWriteArrayList<>();
  private boolean closed;

  /** The call to Hadoop's original submission method. */
  interface Submission {
    JobStatus run() throws Throwable;
  }

  ApplicationTracker(Notices notices) {
    this.notices = notices;
  }

  /**
   * Submits a job and starts to poll it. The lock is held throughout, so that no job can be
   * submitted after {@link #killAll}.
   */
  synchronized JobStatus submit(JobConf conf, boolean hasProjectsClasses, Submission submission)
      throws Throwable {
    if (closed) {
      throw new IOException("The run has been stopped");
    }
    JobStatus status = submission.run();
    Application application = new Application(conf, status, UserGroupInformation.getCurrentUser());
    submitted.add(application);
    notices.add("Submitted " + application.id() + "  " + status.getTrackingUrl());
    if (!hasProjectsClasses) {
      notices.add(
          "This job's jar is not the project's jar, so its tasks cannot load the project's classes. Call job.setJarByClass with one of the project's classes.");
    }
    application.watch();
    return status;
  }

  Optional<Application> running() {
    return submitted.stream().filter(application -> !application.hasEnded()).findFirst();
  }

  List<JobConf> settings() {
    return submitted.stream().map(Application::conf).toList();
  }

  List<SubmittedJob> describe() {
    return Stream.concat(submitted.stream().map(Application::describe), refused.stream()).toList();
  }

  /**
   * Kills the jobs that are still running, and refuses any further submission. The jobs are killed
   * in parallel, because each kill takes seconds.
   */
  synchronized void killAll() {
    if (!closed) {
      closed = true;
      CompletableFuture.allOf(
              submitted.stream()
                  .filter(application -> !application.isKnownToBeOver())
                  .map(
                      application ->
                          CompletableFuture.runAsync(
                              () -> kill(application), task -> new Thread(task).start()))
                  .toArray(CompletableFuture<?>[]::new))
          .join();
    }
  }

  private void kill(Application application) {
    try {
      application.kill();
      notices.add("Killed " + application.id());
    } catch (IOException | InterruptedException | RuntimeException e) {
      notices.add("Cannot kill " + application.id() + ": " + e);
    }
  }

  /**
   * Returns the exception with which a job is refused. The given setting would have made the job
   * run somewhere other than on the configured cluster. The job is also recorded as failed, so the
   * build fails even if the driver catches the exception.
   */
  IOException refuse(JobConf conf, String setting) {
    IOException refusal =
        new IOException(
            "The job would not run on the cluster: its "
                + setting
                + " is "
                + conf.get(setting, "not set")
                + ". Remove that setting from the driver and from <properties>, so that the site files decide it.");
    SubmittedJob.Failure failure = new SubmittedJob.Failure(Stacks.describe(refusal), null, null);
    refused.add(JobSettings.describe(conf, failure, List.of(), null));
    return refusal;
  }
}
