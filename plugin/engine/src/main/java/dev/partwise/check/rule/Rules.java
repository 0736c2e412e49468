package dev.partwise.check.rule;

import dev.partwise.check.compare.sort.Sorter;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.job.CounterRule;
import dev.partwise.job.Expect;
import dev.partwise.job.FileRule;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.files.Glob;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Applies a job's rules to its output files and counters, and reads each file at most once. */
public final class Rules {
  private final List<Finding> findings = new ArrayList<>();
  private final LineRuleScan lineRules = new LineRuleScan();
  private final List<ScannedFile> files;

  private Rules(List<ScannedFile> files) {
    this.files = files;
  }

  /**
   * Checks all of the job's rules, and returns the findings.
   *
   * @param contentNeeded whether any check, in this class or elsewhere, needs the content of the
   *     files
   */
  public static List<Finding> check(
      JobPlan plan, Outcome outcome, List<ScannedFile> files, boolean contentNeeded)
      throws IOException {
    Expect expect = plan.expect();
    Rules rules = new Rules(files);
    UnlistedFiles.check(expect.files(), files, rules.findings);
    for (FileRule rule : expect.files()) {
      rules.add(rule);
    }
    if (expect.totalLines() != null) {
      TotalLines.check(expect.totalLines(), files, rules.findings);
    }
    try (Sorter keys = new Sorter(plan.folder())) {
      if (expect.keysInOneFile() && files.size() > 1) {
        rules.lineRules.add(new KeysInOneFile(keys), files);
      }
      rules.lineRules.check(files, new UnreadableFiles(files, contentNeeded), rules.findings);
    }
    for (CounterRule rule : expect.counters()) {
      CounterValue.check(rule, outcome, rules.findings);
    }

    if (expect.printed() != null) {
      Printed.check(expect.printed(), plan, outcome, rules.findings);
    }
    return rules.findings;
  }

  private void add(FileRule rule) {
    Glob path = rule.path();
    List<ScannedFile> matching = new ArrayList<>();
    for (ScannedFile file : files) {
      if (path.matches(file.name())) {
        matching.add(file);
      }
    }
    if (rule.count() != null) {
      FileCount.check(path, rule.count(), matching, findings);
    }
    if (rule.lines() != null) {
      LineCount.check(path, rule.lines(), matching, findings);
    }
    if (rule.everyLine() != null) {
      lineRules.add(new EveryLine(path, rule.everyLine()), matching);
    }
    if (rule.noLine() != null) {
      lineRules.add(new NoLine(path, rule.noLine()), matching);
    }
    if (rule.someLine() != null) {
      lineRules.add(new SomeLine(path, rule.someLine()), matching);
    }
    if (rule.sorted() != null) {
      lineRules.add(new Sorted(path, rule.sorted()), matching);
    }
  }
}
