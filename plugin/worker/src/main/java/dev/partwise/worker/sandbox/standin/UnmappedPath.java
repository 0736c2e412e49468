package dev.partwise.worker.sandbox.standin;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.Symptom;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.wording.XmlText;
import dev.partwise.worker.sandbox.standin.HardCodedPath.Doubt;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Reports hard-coded paths whose meaning Partwise cannot work out, so that an input is missing or
 * an output is not checked.
 */
@Detects(id = UnmappedPath.ID, rank = 30, localOnly = false)
final class UnmappedPath {
  static final String ID = "unmapped-path";

  private UnmappedPath() {}

  static Optional<ObservedFault> among(List<HardCodedPath> all) {
    List<HardCodedPath> paths = all.stream().filter(path -> !path.settled()).toList();
    if (paths.isEmpty()) {
      return Optional.empty();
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
    Finding finding =
        Finding.failure(
                ID,
                names.entrySet().stream()
                    .map(doubt -> sentence(doubt.getKey(), doubt.getValue()))
                    .collect(Collectors.joining(" ")),
                List.of(),
                names.containsKey(Doubt.MISSING_INPUT)
                    ? "Add a file or folder of the same name to the sample, or map the path by adding this to the job in the POM:"
                    : "Map the path by adding this to the job in the POM:")
            .withCommand(xml);
    ObservedFault fault = new ObservedFault(finding, "");
    return Optional.of(
        names.containsKey(Doubt.MISSING_INPUT)
            ? fault.causing(
                new Symptom(Symptom.Part.ANY_CAUSE, "Input path does not exist|matches 0 files"))
            : fault);
  }

  private static String sentence(Doubt doubt, String names) {
    return switch (doubt) {
      case MISSING_INPUT ->
          "A job reads "
              + names
              + ", and it is not clear which file or folder of the sample to use for it.";
      case ALSO_IN_AN_INPUT ->
          "The hard-coded path "
              + names
              + " would be redirected to the sample's file of that name, but a job had already read that file as part of its input folder.";
      case REAL_DATA ->
          "The sample was used in place of "
              + names
              + ", which exists on this machine, and then the driver used {input} as well.";
      case UNCHECKED_OUTPUT ->
          "The driver left data in " + names + ", which no later job reads and nothing checks.";
    };
  }
}
