package dev.partwise.protocol;

import dev.partwise.model.DriverEnd;
import dev.partwise.model.Outcome;
import dev.partwise.model.OutputFile;
import dev.partwise.model.SubmittedJob;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;

/**
 * A worker's answer to a {@link RunRequest}.
 *
 * @param reusable whether the driver left the JVM fit for another job
 * @param loadedClasses those of the project and its libraries, if the JVM is shared
 * @param sharesClasses whether the JVM accepted its class-data archive
 */
public record Reply(
    Outcome outcome, boolean reusable, List<String> loadedClasses, boolean sharesClasses)
    implements Serializable {

  /** Reading a JVM's first reply takes as long as a small job, and can be done while waiting. */
  public static void practise() throws IOException {
    SubmittedJob.Folder folder =
        new SubmittedJob.Folder("", true, false, false, 0, List.of(), List.of());
    SubmittedJob job =
        new SubmittedJob(
            "", null, 1, null, false, List.of(new SubmittedJob.Counter("", "", 0)), folder);
    OutputFile file = new OutputFile("", 0, new OutputFile.Content.Plain(""), 0);
    Outcome outcome =
        new Outcome(
            Duration.ZERO,
            new DriverEnd.Exited(0),
            List.of(job),
            List.of(),
            List.of(),
            List.of(file),
            true);
    WorkerFolder.decode(WorkerFolder.encode(new Reply(outcome, true, List.of(), true)));
  }
}
