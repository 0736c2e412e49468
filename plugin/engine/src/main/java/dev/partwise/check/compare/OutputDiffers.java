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

/** Creates the finding that describes how an output differs from {@code expected/}. */
public final class OutputDiffers {
  private static final int NAMES = 5;

  private static final Pattern TIME_OR_ID = Pattern.compile("\\d{6}|\\d\\d-\\d\\d|\\p{XDigit}{8}");
  private static final String TRACE = "To trace the first differing key back to its input: ";

  private OutputDiffers() {}

  /**
   * Returns the finding for a comparison in which at least one file differs.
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
              "expected/ was recorded without the Avro schema of the SequenceFile, so it may contain records that were read incorrectly. If it does, record it again."));
    }
    Detail.firstKey(differences.details())
        .ifPresent(key -> details.add(new Detail.Text(TRACE + traceCommand(plan, key))));
    if (sameNames) {
      new OptionAdvice(plan.expect().options(), sides)
          .advice(onlyInOrder)
          .map(Detail.Cause::new)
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
          .map(Detail.Cause::new)
          .ifPresent(details::add);
    }
    return Finding.failure(
            "output-differs",
            onlyInOrder
                ? "The output has the same lines as expected/, but in another order."
                : "The output differs from expected/.",
            details,
            "If this change is intended, "
                + (recordable
                    ? "record the new output:"
                    : "fix the other errors, then record the new output:"))
        .withCommand(recordCommand(plan));
  }

  /**
   * Returns the lines of a failure message that list the files which only one of the two compared
   * outputs has.
   */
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

  /**
   * Returns a note if {@code expected/} does not list the files' record types or line endings, so
   * that they could not be checked. Recording the output again would add them.
   */
  public static Optional<String> noteOnForms(JobPlan plan, OutputComparison sides) {
    return sides.pairings().stream()
        .filter(pairing -> pairing.byLinesAlone() && pairing.same())
        .flatMap(pairing -> Stream.ofNullable(pairing.actual()))
        .filter(file -> !file.form().isEmpty())
        .findFirst()
        .map(
            file ->
                "Only the lines of "
                    + file.name()
                    + " were compared with expected/. To check its "
                    + (file.types().isEmpty()
                        ? "line endings"
                        : "record types and the fields that the records' text does not show")
                    + " too, record it again: "
                    + recordCommand(plan));
  }

  /**
   * Returns the {@code hadoop:record} command for a job, quoted so that it can be pasted into a
   * shell.
   */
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

  /**
   * Returns the {@code -Dhadoop.match} option that searches for this key, with regular expression
   * characters escaped.
   */
  public static String matchOption(String key) {
    return "-Dhadoop.match=" + key.replaceAll("[\\\\.\\[\\]{}()*+?^$|]", "\\\\$0");
  }

  private static String traceCommand(JobPlan plan, String key) {
    return "mvn hadoop:trace "
        + Words.commandLine(List.of("-Dhadoop.job=" + plan.id(), matchOption(key)));
  }

  private static String storedAsText(String name, String storedName) {
    return name
        + " is compressed or a SequenceFile, so expected/ must store its lines as "
        + storedName;
  }

  private static void list(String state, List<String> names, List<String> details) {
    if (!names.isEmpty()) {
      String first = String.join(", ", names.subList(0, Math.min(NAMES, names.size())));
      String rest = names.size() > NAMES ? ", ..." : "";
      details.add(Words.count(names.size(), "file") + " " + state + ": " + first + rest);
    }
  }
}
