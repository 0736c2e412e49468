package dev.partwise.check;

import java.util.List;

/**
 * What one goal asks of the {@link Checker}, besides the faults and the rules that every run is
 * checked for.
 *
 * @param recordsOutput whether the output becomes {@code expected/}. All of it is then read, and no
 *     job is run on that of a job that has failed.
 * @param offersShrinking whether a failure on the user's own input ends with a {@code
 *     hadoop:shrink} command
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
