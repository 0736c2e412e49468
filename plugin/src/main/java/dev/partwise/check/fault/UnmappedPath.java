package dev.partwise.check.fault;

import static java.util.Objects.requireNonNull;

import dev.partwise.model.Finding;
import dev.partwise.model.Observation;
import dev.partwise.model.Outcome;
import dev.partwise.model.Thrown;
import dev.partwise.model.XmlText;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Nothing says what some hard-coded paths stand for, so input is missing or output goes unchecked.
 */
final class UnmappedPath implements Fault {
  @Override
  public String id() {
    return "unmapped-path";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    List<Observation.HardCodedPath> paths =
        run.outcome().observations(Observation.HardCodedPath.class).stream()
            .filter(path -> !path.settled())
            .toList();
    if (paths.isEmpty()) {
      return List.of();
    }
    String names =
        paths.stream().map(Observation.HardCodedPath::from).collect(Collectors.joining(" and "));
    String xml =
        paths.stream()
            .map(
                path ->
                    "<path>"
                        + XmlText.element("from", path.from())
                        + XmlText.element("to", requireNonNull(path.to()))
                        + "</path>")
            .collect(Collectors.joining("", "<paths>", "</paths>"));
    return List.of(
        Finding.failure(
                id(),
                run.outcome().ranThrough()
                    ? "The driver left data in " + names + ", which nothing reads or checks."
                    : "A job reads "
                        + names
                        + ", and it is not clear which part of the sample that is.",
                List.of(),
                "Say what is meant, in the job's element:")
            .withCommand(xml));
  }

  @Override
  public boolean caused(Thrown thrown, Outcome outcome) {
    return FindingText.text(thrown).matches("(?s).*(Input path does not exist|matches 0 files).*");
  }

  @Override
  public boolean localOnly() {
    return false;
  }
}
