package dev.partwise.report;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.Verdict;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.wording.Secrets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job and its test cases as a JUnit test suite. The template {@code suite.xml} renders it in
 * Surefire's format.
 */
record JUnitXml(String suite, @Nullable String hadoop, String time, List<TestCase> tests) {

  private static final int PRINTED_LINES = 100;

  /**
   * One JUnit test case: either a job's ordinary run, or its run under one cluster condition.
   * {@code skipped} says why a condition was not tested.
   */
  record TestCase(
      String name,
      String time,
      @Nullable Failure failure,
      @Nullable String skipped,
      List<String> out) {}

  record Failure(String message, String type, List<String> lines) {}

  static String render(String job, List<Verdict> verdicts, Secrets secrets) {
    Duration time = Duration.ZERO;
    List<TestCase> tests = new ArrayList<>();
    for (Verdict verdict : verdicts) {
      time = time.plus(verdict.time());
      tests.add(test(verdict));
      for (ConditionResult result : verdict.conditions()) {
        tests.add(test(verdict.plan().id() + " [" + result.name() + "]", result, verdict.failed()));
      }
    }
    String hadoop =
        verdicts.stream()
            .flatMap(
                verdict -> verdict.outcome().observations(Observation.HadoopVersion.class).stream())
            .map(Observation.HadoopVersion::number)
            .findFirst()
            .orElse(null);
    return Templates.SUITE.fill(
        new JUnitXml("hadoop." + job, hadoop, seconds(time), tests), secrets);
  }

  int count() {
    return tests.size();
  }

  long failures() {
    return tests.stream().filter(test -> test.failure() != null).count();
  }

  long skips() {
    return tests.stream().filter(test -> test.skipped() != null).count();
  }

  private static TestCase test(Verdict verdict) {
    List<String> findings = new ArrayList<>();
    for (Finding finding : FindingOrder.of(verdict)) {
      findings.addAll(ReportText.finding(finding, true));
    }
    List<String> out = new ArrayList<>(Tree.draw(verdict, "output/", true));
    out.addAll(ReportText.printed(verdict, PRINTED_LINES, true));
    out.addAll(verdict.notes());
    Failure failure = null;
    if (verdict.failed()) {
      failure =
          new Failure(
              ReportText.failing(verdict).get(0).what(), ReportText.failingIds(verdict), findings);
    } else {
      out.addAll(findings);
    }
    return new TestCase(
        verdict.plan().id(),
        seconds(verdict.conditions().isEmpty() ? verdict.time() : verdict.outcome().time()),
        failure,
        null,
        out);
  }

  private static TestCase test(String name, ConditionResult result, boolean jobFailed) {
    Finding finding = result.finding();
    boolean skipped = finding == null && result.state() != ConditionResult.State.SAME;
    List<String> out = new ArrayList<>(List.of(result.remark()));
    Failure failure = null;
    if (finding != null && (finding.fails() || jobFailed)) {
      failure = new Failure(finding.what(), finding.id(), ReportText.finding(finding, true));
    } else if (finding != null) {
      out.addAll(ReportText.finding(finding, true));
    }
    String skip = skipped ? ConditionTable.explained(result) : null;
    return new TestCase(name, seconds(result.time()), failure, skip, out);
  }

  private static String seconds(Duration time) {
    return time.toSeconds() + "." + Integer.toString(1000 + time.toMillisPart()).substring(1);
  }
}
