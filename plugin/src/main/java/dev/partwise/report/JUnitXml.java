package dev.partwise.report;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.Finding;
import dev.partwise.check.Verdict;
import java.time.Duration;
import java.util.List;

/** A job and its cases as a test suite, in the format of Surefire's reports. */
final class JUnitXml {
  private static final int PRINTED_LINES = 100;

  private JUnitXml() {}

  static String suite(String job, List<Verdict> verdicts) {
    Duration time = Duration.ZERO;
    int tests = verdicts.size();
    int failures = Wording.failures(verdicts);
    int skipped = 0;
    for (Verdict verdict : verdicts) {
      time = time.plus(verdict.time());
      for (ConditionResult result : verdict.conditions()) {
        tests++;
        failures += result.finding() != null ? 1 : 0;
        skipped += isSkipped(result) ? 1 : 0;
      }
    }
    Markup xml = new Markup();
    xml.verbatim("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + Reports.SIGNATURE + "\n");
    xml.open(
        "testsuite",
        "name",
        "hadoop." + job,
        "time",
        seconds(time),
        "tests",
        Integer.toString(tests),
        "failures",
        Integer.toString(failures),
        "errors",
        "0",
        "skipped",
        Integer.toString(skipped));
    for (Verdict verdict : verdicts) {
      testCase(job, verdict, xml.newline());
      for (ConditionResult result : verdict.conditions()) {
        testCase(job, verdict.plan().id() + " [" + result.name() + "]", result, xml.newline());
      }
    }
    return xml.newline().close().newline().toString();
  }

  private static void testCase(String job, Verdict verdict, Markup xml) {
    String time = seconds(verdict.outcome().time());
    xml.open("testcase", "name", verdict.plan().id(), "classname", "hadoop." + job, "time", time);
    if (verdict.failed()) {
      String message = Wording.failing(verdict).get(0).what();
      xml.newline().open("failure", "message", message, "type", Wording.failingIds(verdict));
      findings(verdict, xml);
      xml.close();
    }
    xml.newline().open("system-out");
    xml.lines(Tree.draw(verdict, "output/", true));
    xml.lines(Wording.printed(verdict, PRINTED_LINES, true));
    for (String note : verdict.notes()) {
      xml.text(note).newline();
    }
    if (!verdict.failed()) {
      findings(verdict, xml);
    }
    xml.close().newline().close();
  }

  private static void testCase(String job, String name, ConditionResult result, Markup xml) {
    xml.open(
        "testcase", "name", name, "classname", "hadoop." + job, "time", seconds(result.time()));
    Finding finding = result.finding();
    if (finding != null) {
      xml.open("failure", "message", finding.what(), "type", finding.id());
      xml.lines(Wording.finding(finding, true)).close();
    } else if (isSkipped(result)) {
      xml.open("skipped", "message", ConditionTable.words(result.state()) + ": " + result.remark())
          .close();
    }
    xml.element("system-out", result.remark()).close();
  }

  private static boolean isSkipped(ConditionResult result) {
    return result.finding() == null && result.state() != ConditionResult.State.SAME;
  }

  private static void findings(Verdict verdict, Markup xml) {
    for (Finding finding : verdict.findings()) {
      xml.lines(Wording.finding(finding, true));
    }
  }

  private static String seconds(Duration time) {
    return time.toSeconds() + "." + Integer.toString(1000 + time.toMillisPart()).substring(1);
  }
}
