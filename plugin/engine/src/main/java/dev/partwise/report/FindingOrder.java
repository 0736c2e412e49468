package dev.partwise.report;

import dev.partwise.check.Verdict;
import dev.partwise.check.failure.FaultFinder;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Puts findings and their details in the order in which they are worth reading: causes first. */
final class FindingOrder {
  /** How many missing lines, and how many other lines, a shortened diff keeps. */
  private static final int SHORT_DIFF = 3;

  private FindingOrder() {}

  /**
   * Returns a job's findings, errors before warnings. A cluster condition that only points to the
   * finding of another condition comes after that finding.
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

  /** Returns a finding's details, with the known cause first. */
  static List<Detail> details(Finding finding) {
    return finding.details().stream()
        .sorted(Comparator.comparing(detail -> !(detail instanceof Detail.Cause)))
        .toList();
  }

  /**
   * Returns the finding with only the start of its diff, if the cause of the difference is known.
   * The cause is either one of the finding's details, or a fault in the job that another finding
   * reports.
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
