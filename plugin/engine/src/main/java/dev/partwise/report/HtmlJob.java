package dev.partwise.report;

import dev.partwise.check.Verdict;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.JobFlow;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The HTML report's section on one job or test case. The template {@code page.html} calls these
 * methods by name.
 *
 * @param log the link to the job's log, or null if there is no log
 */
record HtmlJob(Verdict verdict, String anchor, @Nullable String log) {

  private static final int PRINTED_LINES = 200;
  private static final int MOST_FLOWS = 10;

  record ConditionRow(String name, ConditionMark mark, String remark) {}

  record FindingBox(
      String id,
      String level,
      String what,
      List<DetailRow> details,
      @Nullable String fix,
      @Nullable String command) {}

  record DetailRow(String text, String style) {}

  record CounterTable(String job, List<CounterRow> rows) {}

  /** One counter. {@code group} is set only in the first row of each counter group. */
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

  @Nullable ProfileView profile() {
    return ProfileView.of(verdict);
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

  List<ConditionRow> conditionRows() {
    return verdict.conditions().stream()
        .map(
            result ->
                new ConditionRow(result.name(), ConditionMark.of(result.state()), result.remark()))
        .toList();
  }

  List<String> gaps() {
    return ConditionTable.gaps(verdict, Set.of());
  }

  boolean failed() {
    return verdict.failed();
  }

  String fullResult() {
    return ReportText.resultWithConditions(verdict);
  }

  List<FindingBox> findings() {
    List<FindingBox> boxes = new ArrayList<>();
    for (Finding finding : FindingOrder.of(verdict)) {
      List<DetailRow> details =
          DetailLines.rows(FindingOrder.details(finding), "").stream()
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

  private static String style(Detail detail) {
    if (detail instanceof Detail.Changed changed) {
      return changed.extra() ? "extra" : "missing";
    }
    return detail instanceof Detail.Cause ? "cause" : "";
  }
}
