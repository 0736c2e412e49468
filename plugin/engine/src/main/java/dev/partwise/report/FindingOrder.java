package dev.partwise.report;

import dev.partwise.check.Verdict;
import dev.partwise.check.failure.FaultFinder;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Sorts a job's findings (its errors and warnings) and their details for display, so that causes
 * come before their effects.
 */
final class FindingOrder {
  /**
   * When a diff of expected and actual output is shortened, it keeps this many missing lines and
   * this many other lines.
   */
  private static final int SHORT_DIFF = 3;

  private FindingOrder() {}

  /**
   * Returns a job's errors, followed by its warnings. Within each kind, messages about a cluster
   * condition come last if they have no details, because they only refer to another message.
   */
  static List<Finding> of(Verdict verdict) {
    return verdict.findings().stream()
        .sorted(
            Comparator.comparing((Finding finding) -> !finding.fails())
                .thenComparing(
                    finding ->
                        finding.details().isEmpty() && Condition.ids().contains(finding.id())))
        .toList();
  }

  /**
   * Returns the details of an error or warning. A detail that names the cause is moved to the
   * front.
   */
  static List<Detail> details(Finding finding) {
    return finding.details().stream()
        .sorted(Comparator.comparing(detail -> !(detail instanceof Detail.Cause)))
        .toList();
  }

  /**
   * Shortens the diff in an error or warning to its first lines, if the cause of the difference is
   * already known. The cause is known if this message names it, or if another error reports a bug
   * in the job.
   */
  static Finding shortened(Finding finding, Verdict verdict) {
    List<String> faults = FaultFinder.ids();
    boolean explained =
        finding.details().stream().anyMatch(Detail.Cause.class::isInstance)
            || (finding.id().equals("output-differs")
                && verdict.findings().stream()
                    .anyMatch(other -> other.fails() && faults.contains(other.id())));
    long lines = finding.details().stream().mapToLong(detail -> recordsIn(detail).size()).sum();
    if (!explained || lines <= 2 * SHORT_DIFF) {
      return finding;
    }
    List<Detail> details = new ArrayList<>();
    boolean first = true;
    for (Detail detail : finding.details()) {
      if (recordsIn(detail).isEmpty()) {
        details.add(detail);
      } else if (first) {
        details.add(startOf((Detail.Section) detail));
        details.add(new Detail.Text("... (only the start of the diff is shown)"));
        first = false;
      }
    }
    return new Finding(
        finding.id(),
        finding.level(),
        finding.what(),
        details,
        finding.fix(),
        finding.command(),
        finding.rule());
  }

  private static Detail startOf(Detail.Section diff) {
    List<Detail> kept = new ArrayList<>();
    for (Detail line : recordsIn(diff)) {
      if (kept.stream().filter(other -> isMissing(other) == isMissing(line)).count() < SHORT_DIFF) {
        kept.add(line);
      }
    }
    return new Detail.Section(diff.heading(), kept);
  }

  private static boolean isMissing(Detail line) {
    return line instanceof Detail.Changed changed && !changed.extra();
  }

  private static List<Detail> recordsIn(Detail detail) {
    return detail instanceof Detail.Section section
        ? section.details().stream()
            .filter(line -> line instanceof Detail.Changed || line instanceof Detail.Line)
            .toList()
        : List.of();
  }
}
