package dev.partwise.check.failure;

import static dev.partwise.protocol.Observation.HardCodedPath.Doubt.ALSO_IN_AN_INPUT;
import static dev.partwise.protocol.Observation.HardCodedPath.Doubt.MISSING_INPUT;
import static dev.partwise.protocol.Observation.HardCodedPath.Doubt.REAL_DATA;
import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Observation.HardCodedPath.Doubt;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Thrown;
import dev.partwise.protocol.wording.XmlText;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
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
    Map<Doubt, String> names = new EnumMap<>(Doubt.class);
    paths.forEach(
        path ->
            names.merge(
                requireNonNull(path.doubt()),
                path.from(),
                (first, next) -> first + " and " + next));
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
                names.entrySet().stream()
                    .map(doubt -> sentence(doubt.getKey(), doubt.getValue()))
                    .collect(Collectors.joining(" ")),
                List.of(),
                names.containsKey(Doubt.MISSING_INPUT)
                    ? "Give the sample a file or a folder of the same name, or say what is meant, in the job's element:"
                    : "Say what is meant, in the job's element:")
            .withCommand(xml));
  }

  private static String sentence(Doubt doubt, String names) {
    return switch (doubt) {
      case MISSING_INPUT ->
          "A job reads " + names + ", and it is not clear which part of the sample that is.";
      case ALSO_IN_AN_INPUT ->
          "The sample has a file for "
              + names
              + ", but that was asked for only after a job had been given the same file as input.";
      case REAL_DATA ->
          "The sample stood in for "
              + names
              + ", which exists on this machine, and then the driver used {input} as well.";
      case UNCHECKED_OUTPUT ->
          "The driver left data in " + names + ", which no later job reads and nothing checks.";
    };
  }

  @Override
  public boolean caused(Thrown thrown, Outcome outcome) {
    return FindingText.text(thrown).matches("(?s).*(Input path does not exist|matches 0 files).*")
        && outcome.observations(Observation.HardCodedPath.class).stream()
            .anyMatch(path -> path.doubt() == Doubt.MISSING_INPUT);
  }

  @Override
  public boolean localOnly() {
    return false;
  }
}
