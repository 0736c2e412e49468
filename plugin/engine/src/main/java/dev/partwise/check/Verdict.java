package dev.partwise.check;

import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * The result of checking one run of a job. It contains no file content other than short excerpts.
 *
 * @param output the output files, scanned once and shared by all checks and reports
 * @param files the rows of the report's table of files. They include the files that are only in
 *     {@code expected/}, if that folder was compared.
 * @param compared whether the output was compared with {@code expected/}
 * @param notes what was not checked, and what the user might do about it
 * @param conditions the result under each simulated cluster condition; empty unless the job was
 *     rerun under such conditions
 * @param trace the lines that {@code hadoop:trace} reports; empty for other goals
 * @param time how long the user waited for the job, including the start of its JVM, its checks and
 *     its reruns
 */
public record Verdict(
    JobPlan plan,
    Outcome outcome,
    List<ScannedFile> output,
    List<FileRow> files,
    List<Excerpt> excerpts,
    boolean compared,
    List<Finding> findings,
    List<String> notes,
    boolean failed,
    List<ConditionResult> conditions,
    List<String> trace,
    Duration time) {

  /**
   * Returns a copy of this verdict with more findings and notes. Every added finding fails the job.
   */
  public Verdict with(List<Finding> failures, List<String> moreNotes) {
    return rehearsed(conditions, failures, moreNotes, true);
  }

  /**
   * Returns a copy of this verdict that also has the results of rerunning the job under simulated
   * cluster conditions.
   */
  public Verdict rehearsed(
      List<ConditionResult> results,
      List<Finding> found,
      List<String> moreNotes,
      boolean failOnWarning) {
    return copy(
        Stream.concat(findings.stream(), found.stream()).toList(),
        Stream.concat(notes.stream(), moreNotes.stream()).toList(),
        failed || found.stream().anyMatch(finding -> failOnWarning || finding.fails()),
        results,
        trace,
        time);
  }

  /**
   * Returns a copy of this verdict without the given warning, for example because later runs have
   * shown the warning to be wrong.
   */
  public Verdict without(String warning, boolean failOnWarning) {
    List<Finding> rest =
        findings.stream().filter(finding -> !finding.id().equals(warning)).toList();
    boolean fails = rest.stream().anyMatch(finding -> failOnWarning || finding.fails());
    return rest.size() == findings.size()
        ? this
        : copy(
            rest,
            notes.stream().filter(note -> fails || !note.equals(Checker.FAILS_ON_WARNING)).toList(),
            fails,
            conditions,
            trace,
            time);
  }

  public Verdict traced(List<String> lines) {
    return copy(findings, notes, failed, conditions, lines, time);
  }

  public Verdict took(Duration waited) {
    return copy(findings, notes, failed, conditions, trace, waited);
  }

  /**
   * Returns a copy of this verdict in which {@code replacements} take the place of all findings
   * with the given id. The replacements are listed first.
   */
  public Verdict reworded(String id, List<Finding> replacements) {
    List<Finding> all =
        Stream.concat(
                replacements.stream(),
                findings.stream().filter(finding -> !finding.id().equals(id)))
            .toList();
    return copy(all, notes, failed, conditions, trace, time);
  }

  /** Returns a verdict on the same run and output, with other conclusions. */
  private Verdict copy(
      List<Finding> found,
      List<String> said,
      boolean fails,
      List<ConditionResult> results,
      List<String> traced,
      Duration waited) {
    return new Verdict(
        plan, outcome, output, files, excerpts, compared, found, said, fails, results, traced,
        waited);
  }
}
