package dev.partwise.check;

import java.util.List;

/**
 * The checks that one Maven goal applies to each job, in addition to the built-in checks and the
 * job's rules.
 *
 * @param recordsOutput whether the goal saves the output as {@code expected/}. If so, the whole
 *     output is read, and a job is skipped if it reads the output of a failed job.
 * @param offersShrinking whether to suggest a {@code hadoop:shrink} command when a job fails on
 *     input that was given on the command line
 */
public record Checks(List<CheckStep> steps, boolean recordsOutput, boolean offersShrinking) {
  public static Checks of(CheckStep... steps) {
    return new Checks(List.of(steps), false, true);
  }

  public Checks forRecording() {
    return new Checks(steps, true, offersShrinking);
  }

  public Checks withoutShrinkCommand() {
    return new Checks(steps, recordsOutput, false);
  }
}
