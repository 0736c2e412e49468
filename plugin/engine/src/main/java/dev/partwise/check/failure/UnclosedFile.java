package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import java.util.List;

/** A task ended with an output file open. */
final class UnclosedFile implements Fault {
  @Override
  public String id() {
    return "unclosed-file";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    List<Observation.UnclosedFile> files =
        run.outcome().observations(Observation.UnclosedFile.class);
    if (files.isEmpty()) {
      return List.of();
    }
    return List.of(
        Finding.failure(
            id(),
            "A task ended with an output file still open, which leaves it empty or cut short.",
            FindingText.some(files.stream().map(file -> file.path() + ", by " + file.task())),
            files.stream().anyMatch(Observation.UnclosedFile::multipleOutputs)
                ? "Call close() on the MultipleOutputs in the task's cleanup(),"
                    + " or in its close() with the mapred API."
                : "Close the stream in the RecordWriter's close() or the task's cleanup()."));
  }
}
