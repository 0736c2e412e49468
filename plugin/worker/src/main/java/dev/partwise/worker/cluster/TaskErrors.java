package dev.partwise.worker.cluster;

import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.Thrown;
import dev.partwise.worker.driver.classloading.JobClasses;
import java.io.IOException;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.jspecify.annotations.Nullable;

/** Asks the cluster why a job failed. */
final class TaskErrors {
  private static final int EVENTS_AT_ONCE = 1_000;
  private static final String NO_WORD =
      "The task ended before it was finished and reported no error, which happens when it calls System.exit(0).";

  private TaskErrors() {}

  static SubmittedJob.Failure failure(ClientProtocol client, JobStatus status)
      throws IOException, InterruptedException {
    TaskAttemptID attempt =
        status.getState() == JobStatus.State.FAILED ? lastFailed(client, status) : null;
    if (attempt == null) {
      String text = "The job ended as " + status.getState() + ". " + status.getFailureInfo();
      return new SubmittedJob.Failure(parse(text), null, null);
    }
    String[] diagnostics = client.getTaskDiagnostics(attempt);
    String text = diagnostics == null ? "" : String.join("\n", diagnostics);
    String kind = attempt.getTaskType() == TaskType.MAP ? "map " : "reduce ";
    return new SubmittedJob.Failure(
        parse(text.isBlank() ? NO_WORD : text), kind + attempt.getTaskID().getId(), null);
  }

  /**
   * Returns the failed attempt that made the job fail, or null. Earlier failed attempts may have
   * been retried successfully.
   */
  private static @Nullable TaskAttemptID lastFailed(ClientProtocol client, JobStatus status)
      throws IOException, InterruptedException {
    TaskAttemptID last = null;
    int seen = 0;
    TaskCompletionEvent[] events;
    do {
      events = client.getTaskCompletionEvents(status.getJobID(), seen, EVENTS_AT_ONCE);
      seen += events.length;
      for (TaskCompletionEvent event : events) {
        boolean failed =
            event.getStatus() == TaskCompletionEvent.Status.FAILED
                || event.getStatus() == TaskCompletionEvent.Status.TIPFAILED;
        if (failed
            && status.getFailureInfo().contains(event.getTaskAttemptId().getTaskID().toString())) {
          last = event.getTaskAttemptId();
        }
      }
    } while (events.length > 0);
    return last;
  }

  private static Thrown parse(String diagnostics) {
    return Diagnostics.parse(diagnostics, JobClasses::isInProject);
  }
}
