package dev.partwise.report;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.Verdict;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.JobFlow;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.wording.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the page shows of one job or case. The template calls these methods by their names. */
record HtmlJob(Verdict verdict, String anchor) {

  private static final int PRINTED_LINES = 200;
  private static final int MOST_FLOWS = 10;

  record ConditionRow(String name, String cell, String words, String remark, String style) {}

  record FindingBox(
      String id,
      String level,
      String what,
      List<DetailRow> details,
      @Nullable String fix,
      @Nullable String command) {}

  record DetailRow(String text, String style) {}

  record CounterTable(String job, List<CounterRow> rows) {}

  /** Only the first row of a group names it. */
  record CounterRow(@Nullable String group, String name, String value) {}

  String id() {
    return verdict.plan().id();
  }

  String mainClass() {
    return verdict.plan().mainClass();
  }

  String result() {
    return ReportText.result(verdict);
  }

  String state() {
    if (verdict.failed()) {
      return "failed";
    }
    return verdict.findings().isEmpty() ? "passed" : "warned";
  }

  String time() {
    return ReportText.seconds(verdict.time());
  }

  String amount() {
    return ReportText.amount(verdict.files(), "file");
  }

  List<String> notes() {
    return verdict.notes();
  }

  List<String> printed() {
    return ReportText.printed(verdict, PRINTED_LINES, true);
  }

  String hadoop() {
    return verdict.outcome().hadoop().isEmpty() ? "" : ", " + verdict.outcome().hadoop();
  }

  List<String> steps() {
    return RunSummary.steps(verdict.outcome(), true);
  }

  List<String> records() {
    return RunSummary.records(verdict, "output/", true);
  }

  List<String> trace() {
    return verdict.trace();
  }

  List<FlowChart> flows() {
    List<FlowChart> charts = new ArrayList<>();
    for (JobFlow flow : verdict.outcome().observations(JobFlow.class)) {
      if (charts.size() < MOST_FLOWS) {
        charts.add(FlowChart.of(flow, nameOf(verdict.outcome().jobs().get(flow.job())), verdict));
      }
    }
    return charts;
  }

  HtmlFiles files() {
    return new HtmlFiles(verdict);
  }

  List<ConditionRow> conditions() {
    List<ConditionRow> rows = new ArrayList<>();
    for (ConditionResult result : verdict.conditions()) {
      ConditionResult.State state = result.state();
      rows.add(
          new ConditionRow(
              result.name(),
              ConditionTable.cell(state),
              ConditionTable.words(state),
              result.remark(),
              style(state)));
    }
    return rows;
  }

  List<FindingBox> findings() {
    List<FindingBox> boxes = new ArrayList<>();
    for (Finding finding : verdict.findings()) {
      List<DetailRow> details =
          DetailLines.rows(finding.details(), "").stream()
              .map(row -> new DetailRow(row.text(), style(row.detail())))
              .toList();
      boxes.add(
          new FindingBox(
              finding.id(),
              finding.fails() ? "fails" : "warns",
              finding.what(),
              details,
              finding.fix(),
              finding.command()));
    }
    return boxes;
  }

  List<CounterTable> counters() {
    List<CounterTable> tables = new ArrayList<>();
    for (SubmittedJob job : verdict.outcome().jobs()) {
      List<CounterRow> rows = new ArrayList<>();
      String group = null;
      for (SubmittedJob.Counter counter : job.counters()) {
        rows.add(
            new CounterRow(
                counter.group().equals(group) ? null : counter.group(),
                counter.name(),
                Words.number(counter.value())));
        group = counter.group();
      }
      if (!rows.isEmpty()) {
        tables.add(new CounterTable(nameOf(job), rows));
      }
    }
    return tables;
  }

  private String nameOf(SubmittedJob job) {
    List<SubmittedJob> jobs = verdict.outcome().jobs();
    return !job.name().isBlank()
        ? job.name()
        : jobs.size() == 1 ? id() : id() + ", job " + (jobs.indexOf(job) + 1);
  }

  private static String style(ConditionResult.State state) {
    return switch (state) {
      case SAME -> "passed";
      case DIFFERS -> "failed";
      case ALLOWED, NOT_TRIED -> "warned";
      case NOT_APPLICABLE -> "note";
    };
  }

  private static String style(Detail detail) {
    if (detail instanceof Detail.Changed changed) {
      return changed.extra() ? "extra" : "missing";
    }
    return "";
  }
}
