package dev.partwise.check.compare;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.compare.lines.LineMatcher;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.wording.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Words the difference between an output and its {@code expected/}. */
public final class OutputDiffers {
  private static final int NAMES = 5;

  private static final Pattern TIME_OR_ID = Pattern.compile("\\d{6}|\\d\\d-\\d\\d|\\p{XDigit}{8}");
  private static final String TRACE = "To see where it comes from: ";

  private OutputDiffers() {}

  /**
   * Returns the finding for a comparison in which some file is not the same.
   *
   * @param recordable false if another finding would make {@code hadoop:record} refuse the output
   */
  public static Finding finding(JobPlan plan, OutputComparison sides, boolean recordable)
      throws IOException {
    List<Detail> details = differingNames(sides);
    LineMatcher.Differences differences = sides.differences();
    boolean sameNames = details.isEmpty();
    boolean onlyInOrder =
        sameNames && differences.onlyInOrder() && !differences.details().isEmpty();
    details.addAll(differences.details());
    if (sides.pairings().stream().anyMatch(OutputDiffers::mayBeMisread)) {
      details.add(
          new Detail.Text(
              "expected/ was recorded without the Avro schema of the SequenceFile, and so may hold misread records. If it does, record again."));
    }
    Detail.firstKey(differences.details())
        .ifPresent(key -> details.add(new Detail.Text(TRACE + traceCommand(plan, key))));
    if (sameNames) {
      new OptionAdvice(plan.expect().options(), sides)
          .advice(onlyInOrder)
          .map(Detail.Text::new)
          .ifPresent(details::add);
    } else {
      PathMaskAdvice.of(
              sides.pairings().stream()
                  .filter(pairing -> pairing.expected() != null)
                  .map(Pairing::storedName)
                  .toList(),
              sides.pairings().stream()
                  .filter(pairing -> pairing.actual() != null)
                  .map(Pairing::storedName)
                  .toList())
          .filter(
              any ->
                  sides.pairings().stream()
                      .anyMatch(
                          pairing ->
                              pairing.expected() == null
                                  && TIME_OR_ID.matcher(pairing.name()).find()))
          .map(Detail.Text::new)
          .ifPresent(details::add);
    }
    return Finding.failure(
            "output-differs",
            onlyInOrder
                ? "The output has the lines of expected/, in another order."
                : "The output is not what expected/ holds.",
            details,
            "If this change is right" + (recordable ? ":" : ", settle the findings above, then:"))
        .withCommand(recordCommand(plan));
  }

  /** Returns lines on the files that only one side has. */
  static List<Detail> differingNames(OutputComparison sides) {
    List<String> missing = new ArrayList<>();
    List<String> extra = new ArrayList<>();
    Map<String, String> encoded = new HashMap<>();
    for (Pairing pairing : sides.pairings()) {
      if (!sides.needsBoth(pairing.storedName())) {
        continue;
      }
      if (pairing.actual() == null) {
        missing.add(pairing.name());
      } else if (pairing.expected() == null) {
        extra.add(pairing.name());
        encoded.put(pairing.name(), pairing.storedName());
      }
    }
    List<String> details = new ArrayList<>();
    list("missing", missing, details);
    list("not expected", extra, details);
    missing.stream()
        .filter(encoded::containsKey)
        .findFirst()
        .ifPresent(name -> details.add(storedAsText(name, requireNonNull(encoded.get(name)))));
    return new ArrayList<>(Detail.texts(details));
  }

  /** Returns a note if a new recording would check more than the folder does. */
  public static Optional<String> noteOnForms(JobPlan plan, OutputComparison sides) {
    return sides.pairings().stream()
        .filter(pairing -> pairing.byLinesAlone() && pairing.same())
        .flatMap(pairing -> Stream.ofNullable(pairing.actual()))
        .filter(file -> !file.form().isEmpty())
        .findFirst()
        .map(
            file ->
                "expected/ has only the lines of "
                    + file.name()
                    + ". To check its "
                    + (file.types().isEmpty() ? "line ends" : "types and hidden values")
                    + " too: "
                    + recordCommand(plan));
  }

  /** Returns the command that records a job, fit to be pasted into a shell. */
  public static String recordCommand(JobPlan plan) {
    String id = plan.id();
    boolean plain = id.matches("[\\p{L}\\p{N}_./-]+");
    return "mvn hadoop:record -Dhadoop.job=" + (plain ? id : Words.shellQuoted(id));
  }

  private static boolean mayBeMisread(Pairing pairing) {
    return pairing.byLinesAlone()
        && !pairing.same()
        && pairing.expected() != null
        && pairing.actual() != null
        && pairing.actual().types().stream().anyMatch(type -> type.matches("Avro (key|value): .*"));
  }

  /** Returns the option with which a goal looks for a key. */
  public static String matchOption(String key) {
    return "-Dhadoop.match=" + key.replaceAll("[\\\\.\\[\\]{}()*+?^$|]", "\\\\$0");
  }

  private static String traceCommand(JobPlan plan, String key) {
    return "mvn hadoop:trace "
        + Words.commandLine(List.of("-Dhadoop.job=" + plan.id(), matchOption(key)));
  }

  private static String storedAsText(String name, String storedName) {
    return name + " is compressed or a SequenceFile: expected/ holds its lines as " + storedName;
  }

  private static void list(String state, List<String> names, List<String> details) {
    if (!names.isEmpty()) {
      String first = String.join(", ", names.subList(0, Math.min(NAMES, names.size())));
      String rest = names.size() > NAMES ? ", ..." : "";
      details.add(Words.count(names.size(), "file") + " " + state + ": " + first + rest);
    }
  }
}
