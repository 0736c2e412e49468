package dev.partwise.goal.shrink;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.check.Verdict;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.InputHints;
import dev.partwise.protocol.wording.Raw;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Makes shrinking preserve a job's failure. On the smaller input, the job must fail with the same
 * error and exception, at the same line of code, and on the same record.
 *
 * @param whole the result of the job that fails on the whole input
 * @param isLaterJob whether that job reads the output of an earlier job of the pipeline. If so,
 *     only the key of the failing record has to be the same, because the earlier job computes
 *     different values from fewer lines.
 */
record SameFailure(Verdict whole, boolean isLaterJob) implements ShrinkCriterion {
  @Override
  public String describe() {
    return "on which " + whole.plan().id() + " fails with [" + firstOf(whole).id() + "]";
  }

  @Override
  public String progress(boolean reproduced) {
    return reproduced ? "the failure is still there" : "the failure is gone";
  }

  @Override
  public InputHints hints() {
    List<Clue.FailedOn> records = whole.outcome().observations(Clue.FailedOn.class);
    List<String> keys = new ArrayList<>();
    records.stream()
        .filter(record -> isLaterJob || record.place().isEmpty())
        .forEach(record -> keys.add(identityOf(record, isLaterJob)));
    if (records.isEmpty()) {
      Detail.firstKey(firstOf(whole).details()).ifPresent(keys::add);
    }
    return new InputHints(records.stream().map(Clue.FailedOn::place).toList(), keys);
  }

  @Override
  public boolean isShownBy(PipelineRun part) {
    return part.sameJobAs(whole).filter(this::isShownBy).isPresent();
  }

  boolean isShownBy(Verdict part) {
    List<String> wanted = signature(whole, firstOf(whole), isLaterJob);
    return part.failed()
        && part.findings().stream()
            .anyMatch(
                finding ->
                    signature(part, finding, isLaterJob).equals(wanted)
                        && keysOf(finding)
                            .containsAll(keysOf(firstOf(whole)).stream().limit(1).toList()));
  }

  /**
   * Returns the keys of the output lines that violate a rule, which is an assertion on the output
   * in the POM. Returns an empty list for any other kind of error.
   */
  private static List<String> keysOf(Finding finding) {
    return finding.rule() == null ? List.of() : Detail.keysIn(finding.details()).toList();
  }

  /**
   * Returns words that identify how a run failed, so that two runs that fail in the same way have
   * equal signatures. A run that passed has an empty signature.
   */
  static List<String> signature(Verdict run) {
    return run.failed() ? signature(run, firstOf(run), false) : List.of();
  }

  private static List<String> signature(Verdict run, Finding finding, boolean byKey) {
    List<String> parts = new ArrayList<>(List.of(finding.id()));
    run.outcome()
        .errors()
        .forEach(error -> parts.add(error.root().type() + " at " + error.userFrame()));
    // Make the failing record part of the signature, so that a failure on another record
    // does not count as the same failure. A valid record can start to fail once other lines
    // are removed, for example when a join loses the matching record.
    if (!run.outcome().errorText().contains("OutOfMemoryError")) {
      run.outcome()
          .observations(Clue.FailedOn.class)
          .forEach(record -> parts.add(identityOf(record, byKey)));
    }
    if (run.outcome().end() instanceof DriverEnd.Exited exited) {
      List<String> printed = run.outcome().printed();
      if (exited.status() != 0 && run.outcome().errors().isEmpty() && !printed.isEmpty()) {
        parts.add(printed.get(printed.size() - 1).replaceAll("[\\d.,]+", ""));
      }
      // Note whether the driver started a job. A driver that exits early because its input is
      // now too small must not count as the same failure.
      parts.add(exited.status() + (run.outcome().jobs().isEmpty() ? " without a job" : ""));
    }
    Stream.ofNullable(finding.rule()).forEach(parts::add);
    return parts;
  }

  private static Finding firstOf(Verdict run) {
    return run.findings().stream().filter(Finding::fails).findFirst().orElse(run.findings().get(0));
  }

  /**
   * Returns text that identifies the record on which the job failed. For a reducer this is only the
   * key, so that it does not matter which value was being read.
   */
  private static String identityOf(Clue.FailedOn record, boolean byKey) {
    return requireNonNullElse(record.key(), byKey ? Raw.key(record.text(), true) : record.text());
  }
}
