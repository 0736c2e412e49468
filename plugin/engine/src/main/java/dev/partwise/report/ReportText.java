package dev.partwise.report;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.FileRow;
import dev.partwise.check.FileRow.Size;
import dev.partwise.check.Verdict;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.wording.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The wording that the console, the JUnit XML and the HTML report share. */
final class ReportText {
  private ReportText() {}

  static String result(Verdict verdict) {
    if (verdict.failed()) {
      return "FAILED";
    }
    if (verdict.plan().expect().failure() != null) {
      return "passed (the job failed, as expected)";
    }
    int warnings = verdict.findings().size();
    return warnings == 0 ? "passed" : "passed with " + Words.count(warnings, "warning");
  }

  /**
   * Returns a job's result in words, such as "passed". If the job also passed under simulated
   * cluster conditions, the text says how many conditions were tested.
   */
  static String resultWithConditions(Verdict verdict) {
    List<String> same = ConditionTable.names(verdict, ConditionResult.State.SAME);
    if (verdict.failed() || same.isEmpty()) {
      return result(verdict);
    }
    return "passed under "
        + ConditionTable.count(same)
        + (verdict.findings().isEmpty()
            ? ""
            : ", with " + Words.count(verdict.findings().size(), "warning"));
  }

  static String seconds(Duration time) {
    long tenths = (time.toMillis() + 50) / 100;
    return tenths / 10 + "." + tenths % 10 + " s";
  }

  static String size(@Nullable Size size) {
    if (size == null) {
      return "-";
    }
    return Words.number(size.amount()) + (size.inLines() ? "" : " B");
  }

  /**
   * Returns the total size of the files in these rows, such as {@code 5 files, 8 lines}. Files that
   * were expected but not written do not count.
   */
  static String amount(List<FileRow> rows, String noun) {
    long files = 0;
    long lines = 0;
    long bytes = 0;
    for (FileRow row : rows) {
      if (row.actual() != null) {
        files++;
        lines += row.actual().inLines() ? row.actual().amount() : 0;
        bytes += row.actual().inLines() ? 0 : row.actual().amount();
      }
    }
    return Words.count(files, noun)
        + (lines > 0 || bytes == 0 ? ", " + Words.count(lines, "line") : "")
        + (bytes > 0 ? ", " + Words.count(bytes, "byte") : "");
  }

  /**
   * Counts the results of jobs and of their additional test cases separately, as in {@code 5 jobs:
   * 4 passed, 1 failed; 2 cases: 2 passed}.
   */
  static String tally(List<Verdict> verdicts) {
    Map<Boolean, List<Verdict>> isJob =
        verdicts.stream()
            .collect(
                Collectors.partitioningBy(
                    verdict -> verdict.plan().id().equals(verdict.plan().job())));
    List<Verdict> jobs = requireNonNull(isJob.get(true));
    List<Verdict> cases = requireNonNull(isJob.get(false));
    if (cases.isEmpty()) {
      return tally(jobs, "job");
    }
    return (jobs.isEmpty() ? "" : tally(jobs, "job") + "; ") + tally(cases, "case");
  }

  private static String tally(List<Verdict> verdicts, String noun) {
    int failed = failures(verdicts);
    String passed = Words.count(verdicts.size(), noun) + ": " + (verdicts.size() - failed);
    return passed + " passed" + (failed > 0 ? ", " + failed + " failed" : "");
  }

  static boolean wereRehearsed(List<Verdict> verdicts) {
    return !verdicts.isEmpty() && !verdicts.get(0).conditions().isEmpty();
  }

  static int failures(List<Verdict> verdicts) {
    int failed = 0;
    for (Verdict verdict : verdicts) {
      failed += verdict.failed() ? 1 : 0;
    }
    return failed;
  }

  /** Returns the ids of a failed job's errors, or of its warnings if it has no errors. */
  static String failingIds(Verdict verdict) {
    return failing(verdict).stream().map(Finding::id).distinct().collect(Collectors.joining(", "));
  }

  static List<Finding> failing(Verdict verdict) {
    List<Finding> failing = FindingOrder.of(verdict).stream().filter(Finding::fails).toList();
    return failing.isEmpty() ? verdict.findings() : failing;
  }

  /** Formats an error or warning as lines of text, with control characters escaped. */
  static List<String> finding(Finding finding, boolean unicode) {
    List<String> lines = new ArrayList<>();
    lines.add("[" + finding.id() + "] " + SafeText.line(finding.what(), unicode));
    for (String detail : DetailLines.of(FindingOrder.details(finding))) {
      lines.add("  " + SafeText.line(detail, unicode));
    }
    if (finding.advice() != null) {
      lines.add(SafeText.line(finding.advice(), unicode));
    }
    return lines;
  }

  /**
   * Returns the last lines that the driver printed, with control characters escaped. Tabs become
   * spaces, because a driver uses them only for layout.
   */
  static List<String> printed(Verdict verdict, int limit, boolean unicode) {
    List<String> printed = verdict.outcome().printed();
    List<String> lines = new ArrayList<>();
    if (printed.size() > limit) {
      lines.add("...");
    }
    for (String line : printed.subList(Math.max(0, printed.size() - limit), printed.size())) {
      lines.add(SafeText.line(line.replace("\t", "    ").stripTrailing(), unicode));
    }
    return lines;
  }
}
