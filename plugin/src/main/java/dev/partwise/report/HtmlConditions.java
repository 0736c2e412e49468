package dev.partwise.report;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.Verdict;

/** How jobs fared under the conditions of a cluster, on the page. */
final class HtmlConditions {
  private HtmlConditions() {}

  /** Adds a heading for each condition to a row. */
  static void headings(Verdict verdict, Markup html) {
    verdict.conditions().forEach(result -> html.element("th", result.name()));
  }

  /** Adds a cell for each condition to a job's row. */
  static void cells(Verdict verdict, Markup html) {
    for (ConditionResult result : verdict.conditions()) {
      html.element(
          "td",
          ConditionTable.cell(result.state()),
          "class",
          style(result),
          "title",
          result.remark());
    }
  }

  /** Adds a table of what each condition did to one job. */
  static void details(Verdict verdict, Markup html) {
    html.open("table").open("tr");
    html.element("th", "Condition").element("th", "Records").element("th", "Effect").close();
    for (ConditionResult result : verdict.conditions()) {
      html.open("tr").element("td", result.name());
      html.element("td", ConditionTable.words(result.state()), "class", style(result));
      html.element("td", result.remark()).close().newline();
    }
    html.close().newline();
  }

  private static String style(ConditionResult result) {
    return switch (result.state()) {
      case SAME -> "passed";
      case DIFFERS -> "failed";
      case ALLOWED, NOT_TRIED -> "warned";
      case NOT_APPLICABLE -> "note";
    };
  }
}
