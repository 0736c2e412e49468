package dev.partwise.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.Verdict;
import dev.partwise.protocol.wording.Secrets;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The values for {@code page.html}, which shows all jobs of a build. The page has no scripts, and
 * loads no other files.
 */
record HtmlPage(
    String tally, Origin origin, String time, List<Overview> overviews, List<HtmlJob> failedFirst) {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss 'UTC'xxx", Locale.ROOT);

  /**
   * The table of the jobs that one Maven execution ran. It has a heading only if the build has
   * several executions.
   */
  record Overview(@Nullable String heading, List<String> conditions, List<HtmlJob> jobs) {
    boolean rehearsed() {
      return !conditions.isEmpty();
    }

    List<ConditionMark> legend() {
      return List.of(ConditionMark.values());
    }
  }

  /** Returns the page. Its links are relative to {@code directory}, where it will be saved. */
  static String render(Path directory, List<Execution> executions) {
    List<Verdict> verdicts =
        executions.stream().flatMap(execution -> execution.verdicts().stream()).toList();
    List<Path> logs = verdicts.stream().map(verdict -> verdict.plan().log()).toList();
    List<HtmlJob> all = new ArrayList<>();
    List<Overview> overviews = new ArrayList<>();
    for (Execution execution : executions) {
      int first = all.size();
      for (Verdict verdict : execution.verdicts()) {
        Path log = verdict.plan().log();
        // When several Maven executions run the same job, each overwrites the job's log. So only
        // the last of them links to the log.
        boolean hasLog = logs.lastIndexOf(log) == all.size() && Files.exists(log);
        all.add(new HtmlJob(verdict, "job-" + all.size(), hasLog ? link(directory, log) : null));
      }
      List<String> conditions =
          execution.verdicts().stream()
              .limit(1)
              .flatMap(verdict -> verdict.conditions().stream())
              .map(ConditionResult::name)
              .toList();
      overviews.add(
          new Overview(
              executions.size() > 1 ? execution.name() : null,
              conditions,
              List.copyOf(all.subList(first, all.size()))));
    }
    all.sort(Comparator.comparing(job -> !job.verdict().failed()));
    Execution last = executions.get(executions.size() - 1);
    return Templates.PAGE.fill(
        new HtmlPage(
            ReportText.tally(verdicts), last.origin(), TIME.format(last.ended()), overviews, all),
        executions.stream().map(Execution::secrets).reduce(Secrets.NONE, Secrets::and));
  }

  private static String link(Path directory, Path file) {
    List<String> names = new ArrayList<>();
    for (Path name : directory.toAbsolutePath().relativize(file.toAbsolutePath())) {
      names.add(URLEncoder.encode(name.toString(), UTF_8).replace("+", "%20"));
    }
    return String.join("/", names);
  }
}
