package dev.partwise.report;

import dev.partwise.check.Checker;
import dev.partwise.check.ConditionResult;
import dev.partwise.check.Verdict;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Progress;
import dev.partwise.protocol.wording.Words;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Prints the progress and the results of jobs on the console. */
public final class ConsoleReport {
  private static final int PRINTED_LINES = 20;
  private static final int CHANGED_FILES = 20;
  private static final long QUIET_SECONDS = 5;
  private static final long BATCH_SECONDS = 30;

  /**
   * How to print.
   *
   * @param brief whether to print one line for a job that passes, and no table of cluster
   *     conditions
   * @param unicode whether the console can show characters beyond ASCII
   * @param batch whether the output goes to a log that nobody is watching
   */
  public record Style(boolean brief, boolean unicode, boolean batch) {}

  private final Console console;
  private final Style style;
  private final Path baseDirectory;
  private final Map<String, Long> nextProgress = new HashMap<>();

  /**
   * For each job, the cluster conditions that have been tested so far on any of its test inputs.
   */
  private final Map<String, Set<String>> tested = new HashMap<>();

  public ConsoleReport(Console console, Style style, Path baseDirectory) {
    this.console = console;
    this.style = style;
    this.baseDirectory = baseDirectory.toAbsolutePath();
  }

  public void line(String text) {
    console.info(safe(text));
  }

  public void warning(String text) {
    console.warn(safe(text));
  }

  public void error(String text) {
    text.lines().forEach(line -> console.error(safe(line)));
  }

  /** Prints a job's progress, unless it was printed only a short time ago. */
  public synchronized void progress(String jobId, Duration elapsed, Progress progress) {
    long seconds = elapsed.toSeconds();
    if (seconds >= nextProgress.getOrDefault(jobId, QUIET_SECONDS)) {
      // The interval grows with the running time, so that a job of several hours does not fill the
      // log.
      long pause = Math.max(style.batch() ? BATCH_SECONDS : QUIET_SECONDS, seconds / 10);
      nextProgress.put(jobId, seconds + pause);
      String phases = "map " + percent(progress.map()) + "  reduce " + percent(progress.reduce());
      String name = progress.jobName().isEmpty() ? "" : "  (" + progress.jobName() + ")";
      console.info(safe(jobId + "  running  " + seconds + " s  " + phases + name));
    }
  }

  /**
   * Prints the result of one job or test case. If it failed, its errors and warnings are printed
   * first.
   */
  public synchronized void job(Verdict verdict) {
    JobPlan plan = verdict.plan();
    nextProgress.remove(plan.id());
    String heading =
        safe(plan.id())
            + "  "
            + ReportText.resultWithConditions(verdict)
            + "  "
            + ReportText.seconds(verdict.time());
    String hadoop =
        verdict.outcome().hadoop().isEmpty() ? "" : "  " + safe(verdict.outcome().hadoop());
    List<String> remarks = new ArrayList<>(style.brief() ? gaps(verdict) : List.of());
    remarks.addAll(verdict.notes());
    remarks.replaceAll(this::safe);
    if (style.brief() && verdict.findings().isEmpty()) {
      String amount =
          plan.expect().failure() == null || verdict.failed()
              ? "  " + ReportText.amount(verdict.files(), "file")
              : "";
      console.info(heading + amount + hadoop);
      remarks.forEach(line -> console.info("  " + line));
      return;
    }
    print(verdict.failed(), !verdict.findings().isEmpty(), heading + hadoop);
    if (verdict.failed()) {
      findings(verdict);
      paragraph(remarks, "");
    }
    ProfileView profile = ProfileView.of(verdict);
    if (profile == null) {
      run(verdict);
    } else {
      paragraph(ProfileText.of(profile, this::relative).stream().map(this::safe).toList(), "");
      paragraph(ReportText.printed(verdict, PRINTED_LINES, style.unicode()), "> ");
    }
    if (!style.brief()) {
      paragraph(ConditionTable.of(verdict).stream().map(this::safe).toList(), "");
    }
    if (!verdict.failed()) {
      paragraph(remarks, "");
      findings(verdict);
    } else if (Files.exists(plan.log())) {
      paragraph(List.of("Hadoop's log: " + safe(relative(plan.log().toString()))), "");
    }
    console.info("");
  }

  /** Prints what the job read, wrote and printed. */
  private void run(Verdict verdict) {
    JobPlan plan = verdict.plan();
    boolean summarizes =
        !style.brief() && verdict.outcome().ranThrough() && !Checker.hasExpected(plan);
    if (summarizes || (verdict.failed() && verdict.outcome().ranThrough())) {
      paragraph(RunSummary.steps(verdict.outcome(), style.unicode()), "");
    }
    boolean needsNoTree =
        summarizes && verdict.files().size() == 1 && !verdict.excerpts().isEmpty();
    String output = relative(plan.output().location()) + "/";
    if (!needsNoTree
        && (verdict.compared()
            || !verdict.files().isEmpty()
            || (plan.expect().failure() == null && !verdict.failed()))) {
      paragraph(
          Tree.draw(verdict, plan.output().overridden() ? output : "output/", style.unicode()), "");
    }
    if (summarizes) {
      paragraph(RunSummary.records(verdict, output, style.unicode()), "");
    }
    paragraph(ReportText.printed(verdict, PRINTED_LINES, style.unicode()), "> ");
  }

  private void findings(Verdict verdict) {
    for (Finding finding : FindingOrder.of(verdict)) {
      console.info("");
      finding(FindingOrder.shortened(finding, verdict));
    }
  }

  private List<String> gaps(Verdict verdict) {
    Set<String> byThisJob = tested.computeIfAbsent(verdict.plan().job(), job -> new HashSet<>());
    List<String> gaps = ConditionTable.gaps(verdict, byThisJob);
    byThisJob.addAll(ConditionTable.names(verdict, ConditionResult.State.SAME));
    byThisJob.addAll(ConditionTable.names(verdict, ConditionResult.State.DIFFERS));
    return gaps;
  }

  public synchronized void finding(Finding finding) {
    for (String line : ReportText.finding(finding, style.unicode())) {
      print(finding.fails(), true, "  " + line);
    }
  }

  public synchronized void recorded(JobPlan plan, RecordedChanges changes) {
    String folder = safe(relative(plan.expectedFolder().toString()));
    if (changes.skipped() != null) {
      console.info(safe(plan.id()) + "  not recorded: " + changes.skipped());
    } else if (changes.isEmpty()) {
      console.info(safe(plan.id()) + "  " + folder + " is up to date");
    } else {
      console.info(safe(plan.id()) + "  recorded in " + folder);
      list("added  ", changes.added());
      list("changed", changes.changed());
      list("removed", changes.removed());
      DetailLines.of(changes.differences()).forEach(line -> console.info("  " + safe(line)));
    }
  }

  public synchronized void summary(List<Verdict> verdicts) {
    if (!style.brief() && ReportText.wereRehearsed(verdicts)) {
      paragraph(ConditionTable.ofAll(verdicts, style.unicode()), "");
      console.info("");
    }
    print(ReportText.failures(verdicts) > 0, false, ReportText.tally(verdicts));
    for (Verdict verdict : verdicts) {
      if (verdict.failed()) {
        console.error(
            "  " + safe(verdict.plan().id()) + "  [" + ReportText.failingIds(verdict) + "]");
      }
    }
  }

  private void paragraph(List<String> lines, String margin) {
    if (!lines.isEmpty()) {
      console.info("");
    }
    for (String line : lines) {
      console.info(line.isEmpty() && margin.isEmpty() ? "" : "  " + margin + line);
    }
  }

  private void list(String verb, List<String> names) {
    for (String name : names.subList(0, Math.min(CHANGED_FILES, names.size()))) {
      console.info("  " + verb + "  " + safe(name));
    }
    if (names.size() > CHANGED_FILES) {
      console.info("  " + verb + "  " + Words.count(names.size() - CHANGED_FILES, "more file"));
    }
  }

  private void print(boolean error, boolean warning, String line) {
    if (error) {
      console.error(line);
    } else if (warning) {
      console.warn(line);
    } else {
      console.info(line);
    }
  }

  /**
   * Shortens a path by making it relative to the base folder. A path outside that folder is not
   * shortened. The parameter is a string because it may be a URI.
   */
  public String relative(String location) {
    String base = baseDirectory + File.separator;
    return location.startsWith(base) ? location.substring(base.length()) : location;
  }

  private String safe(String text) {
    return SafeText.line(text, style.unicode());
  }

  private static String percent(float share) {
    return (int) (share * 100) + "%";
  }
}
