package dev.partwise.report;

import dev.partwise.check.Finding;
import dev.partwise.check.Verdict;
import dev.partwise.check.text.Words;
import dev.partwise.job.SubmittedJob;

/** The part of the page that is about one job or case. */
final class HtmlJob {
  private static final int PRINTED_LINES = 200;

  private HtmlJob() {}

  static void render(Verdict verdict, String anchor, Markup html) {
    html.open("section", "id", anchor).open("h2").text(verdict.plan().id());
    html.element("span", Wording.result(verdict), "class", state(verdict)).close();
    String time = Wording.seconds(verdict.time());
    html.element("p", verdict.plan().mainClass() + ", " + time, "class", "note").newline();
    for (String note : verdict.notes()) {
      html.element("p", note, "class", "note").newline();
    }
    if (!verdict.conditions().isEmpty()) {
      HtmlConditions.details(verdict, html);
    }
    for (Finding finding : verdict.findings()) {
      finding(finding, html);
    }
    HtmlFiles.render(verdict, html);
    if (!verdict.outcome().printed().isEmpty()) {
      html.open("details").element("summary", "What the driver printed");
      html.open("pre").lines(Wording.printed(verdict, PRINTED_LINES, true)).close().close();
    }
    for (SubmittedJob job : verdict.outcome().jobs()) {
      counters(job, html);
    }
    html.close().newline();
  }

  /** Returns the style class for a job's result. */
  static String state(Verdict verdict) {
    if (verdict.failed()) {
      return "failed";
    }
    return verdict.findings().isEmpty() ? "passed" : "warned";
  }

  private static void finding(Finding finding, Markup html) {
    boolean fails = finding.level() == Finding.Level.FAILS;
    html.open("div", "class", fails ? "finding fails" : "finding warns");
    html.open("p").element("code", finding.id()).text(finding.what()).close();
    if (!finding.details().isEmpty()) {
      html.open("pre");
      for (String detail : finding.details()) {
        html.element("span", detail, "class", diffClass(detail)).newline();
      }
      html.close();
    }
    if (finding.fix() != null) {
      fix(finding.fix(), html);
    }
    html.close().newline();
  }

  /** Sets a command apart, since running text would break it at a hyphen. */
  private static void fix(String fix, Markup html) {
    int command = fix.indexOf("mvn hadoop:");
    html.element("p", command < 0 ? fix : fix.substring(0, command).strip());
    if (command >= 0) {
      html.element("pre", fix.substring(command));
    }
  }

  private static String diffClass(String detail) {
    if (detail.startsWith("  - ")) {
      return "missing";
    }
    return detail.startsWith("  + ") ? "extra" : "";
  }

  private static void counters(SubmittedJob job, Markup html) {
    if (job.counters().isEmpty()) {
      return;
    }
    html.open("details").element("summary", "Counters of " + job.name()).open("table");
    String group = null;
    for (SubmittedJob.Counter counter : job.counters()) {
      if (!counter.group().equals(group)) {
        group = counter.group();
        html.open("tr").element("th", group, "colspan", "2").close();
      }
      html.open("tr").element("td", counter.name());
      html.element("td", Words.number(counter.value()), "class", "n").close().newline();
    }
    html.close().close().newline();
  }
}
