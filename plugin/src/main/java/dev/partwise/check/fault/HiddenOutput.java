package dev.partwise.check.fault;

import dev.partwise.model.Finding;
import java.util.List;
import java.util.stream.Stream;

/** Records are in a file that Hadoop's input formats skip. */
final class HiddenOutput implements Fault {
  @Override
  public String id() {
    return "hidden-output";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    return run.outcome().jobs().stream()
        .flatMap(job -> Stream.ofNullable(job.folder()))
        .filter(folder -> !folder.hiddenFiles().isEmpty())
        .map(
            folder ->
                Finding.warning(
                    id(),
                    "A job that reads "
                        + folder.path()
                        + " will skip these records, as a name starts with _ or a dot.",
                    FindingText.some(folder.hiddenFiles().stream()),
                    "Start the name with another character. If it is meant to be skipped, add"
                        + " <allow><finding>hidden-output</finding></allow> to the job."))
        .toList();
  }
}
