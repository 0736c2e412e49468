package dev.partwise.report;

import dev.partwise.check.FileRow;
import dev.partwise.check.FileRow.Size;
import dev.partwise.check.Verdict;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.wording.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The phrases that all three reports share. */
final class ReportText {
  private ReportText() {}

  static String result(Verdict verdict) {
    if (verdict.failed()) {
      return "FAILED";
    }
    if (verdict.plan().expect().failure() != null) {
      return "passed (failed as it must)";
    }
    int warnings = verdict.findings().size();
    return warnings == 0 ? "passed" : "passed with " + Words.count(warnings, "warning");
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

  /** Returns how much the job wrote of these files, such as {@code 5 files, 8 lines}. */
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

  /** Returns a sentence such as {@code 5 jobs: 4 passed, 1 failed}. */
  static String tally(List<Verdict> verdicts) {
    int failed = failures(verdicts);
    String passed = Words.count(verdicts.size(), "job") + ": " + (verdicts.size() - failed);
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

  /** Returns the ids of the findings that fail a job: its warnings, if nothing else does. */
  static String failingIds(Verdict verdict) {
    return failing(verdict).stream().map(Finding::id).distinct().collect(Collectors.joining(", "));
  }

  static List<Finding> failing(Verdict verdict) {
    List<Finding> failing = verdict.findings().stream().filter(each -> each.fails()).toList();
    return failing.isEmpty() ? verdict.findings() : failing;
  }

  /** Returns a finding as safe lines. */
  static List<String> finding(Finding finding, boolean unicode) {
    List<String> lines = new ArrayList<>();
    lines.add("[" + finding.id() + "] " + SafeText.line(finding.what(), unicode));
    for (String detail : DetailLines.of(finding.details())) {
      lines.add("  " + SafeText.line(detail, unicode));
    }
    if (finding.advice() != null) {
      lines.add(SafeText.line(finding.advice(), unicode));
    }
    return lines;
  }

  /** Returns the last lines that the driver printed, made safe. There, a tab is only layout. */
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
