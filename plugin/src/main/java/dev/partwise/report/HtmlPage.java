package dev.partwise.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.partwise.check.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** One page for all jobs of a run. It has no scripts, and loads nothing. */
final class HtmlPage {
  private HtmlPage() {}

  static String render(List<Execution> executions) throws IOException {
    List<Verdict> verdicts =
        executions.stream().flatMap(execution -> execution.verdicts().stream()).toList();
    Markup html = new Markup();
    html.verbatim("<!DOCTYPE html>\n" + Reports.SIGNATURE + "\n");
    html.open("html", "lang", "en").open("head").newline();
    try (InputStream head = requireNonNull(HtmlPage.class.getResourceAsStream("head.html"))) {
      html.verbatim(new String(head.readAllBytes(), UTF_8));
    }
    html.element("title", Wording.tally(verdicts) + " - Partwise").close().newline();
    html.open("body").element("h1", Wording.tally(verdicts)).newline();
    int first = 0;
    for (Execution execution : executions) {
      if (executions.size() > 1) {
        html.element("h2", execution.name());
      }
      overview(execution.verdicts(), first, html);
      first += execution.verdicts().size();
    }
    for (int i = 0; i < verdicts.size(); i++) {
      if (verdicts.get(i).failed()) {
        HtmlJob.render(verdicts.get(i), anchor(i), html);
      }
    }
    for (int i = 0; i < verdicts.size(); i++) {
      if (!verdicts.get(i).failed()) {
        HtmlJob.render(verdicts.get(i), anchor(i), html);
      }
    }
    return html.close().close().newline().toString();
  }

  private static void overview(List<Verdict> verdicts, int first, Markup html) {
    html.open("table", "class", "overview").open("tr");
    html.element("th", "Job").element("th", "Result");
    boolean rehearsed = Wording.wereRehearsed(verdicts);
    if (rehearsed) {
      HtmlConditions.headings(verdicts.get(0), html);
    } else {
      html.element("th", "Output");
    }
    html.element("th", "Time", "class", "n").close().newline();
    for (int i = 0; i < verdicts.size(); i++) {
      Verdict verdict = verdicts.get(i);
      html.open("tr")
          .open("td")
          .element("a", verdict.plan().id(), "href", "#" + anchor(first + i))
          .close();
      html.element("td", Wording.result(verdict), "class", HtmlJob.state(verdict));
      if (rehearsed) {
        HtmlConditions.cells(verdict, html);
      } else {
        html.element("td", Wording.amount(verdict.files(), "file"));
      }
      html.element("td", Wording.seconds(verdict.time()), "class", "n");
      html.close().newline();
    }
    html.close().newline();
  }

  private static String anchor(int index) {
    return "job-" + index;
  }
}
