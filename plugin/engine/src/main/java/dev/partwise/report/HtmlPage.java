package dev.partwise.report;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.Verdict;
import dev.partwise.protocol.wording.Secrets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code page.html} shows of all the jobs of a build. The page has no scripts, and loads
 * nothing.
 */
record HtmlPage(String tally, List<Overview> overviews, List<HtmlJob> failedFirst) {

  /** The table of one execution's jobs, which has a heading if there are several. */
  record Overview(@Nullable String heading, List<String> columns, List<HtmlJob> jobs) {}

  static String render(List<Execution> executions) {
    List<Verdict> verdicts = new ArrayList<>();
    List<HtmlJob> all = new ArrayList<>();
    List<Overview> overviews = new ArrayList<>();
    for (Execution execution : executions) {
      List<HtmlJob> jobs = new ArrayList<>();
      for (Verdict verdict : execution.verdicts()) {
        jobs.add(new HtmlJob(verdict, "job-" + verdicts.size()));
        verdicts.add(verdict);
      }
      List<String> columns =
          ReportText.wereRehearsed(execution.verdicts())
              ? execution.verdicts().get(0).conditions().stream()
                  .map(ConditionResult::name)
                  .toList()
              : List.of("Output");
      overviews.add(new Overview(executions.size() > 1 ? execution.name() : null, columns, jobs));
      all.addAll(jobs);
    }
    all.sort(Comparator.comparing(job -> !job.verdict().failed()));
    return Templates.PAGE.fill(
        new HtmlPage(ReportText.tally(verdicts), overviews, all),
        executions.stream().map(Execution::secrets).reduce(Secrets.NONE, Secrets::and));
  }
}
