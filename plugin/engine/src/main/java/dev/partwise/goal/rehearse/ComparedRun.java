package dev.partwise.goal.rehearse;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.failure.advice.RealHdfsNeeded;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.RunConditions;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One rerun of a job under some cluster conditions, and how it differs from the plain run. */
record ComparedRun(RunConditions conditions, Outcome outcome, Optional<Difference> difference) {
  boolean differs() {
    return difference.isPresent();
  }

  /** Returns the conditions that actually had an effect on this run. */
  List<Condition> effective() {
    return conditions.applied().stream().filter(each -> count(each) > 0).toList();
  }

  /**
   * Returns how often a condition took effect, such as the number of splits or of killed attempts.
   */
  long count(Condition condition) {
    return effectOf(condition).map(Observation.Effect::count).orElse(0L);
  }

  /** Returns the reason why a condition had no effect on this run. */
  String obstacle(Condition condition) {
    return effectOf(condition).map(Observation.Effect::obstacle).orElse("no task ran");
  }

  /**
   * Returns the reason, if any, why a difference under this condition comes from the simulation and
   * would not occur on a real cluster.
   */
  Optional<String> distortion(Condition condition) {
    if (condition == Condition.HDFS && RealHdfsNeeded.isShownBy(outcome.errorText())) {
      return Optional.of("the job needs a real HDFS; try -Dhadoop.mode=minicluster");
    }
    if (condition == Condition.CONTAINER && causes(condition).isEmpty()) {
      return Optional.of(
          "the result changed, but not because a task lacked a local file or setting; see the hdfs condition");
    }
    return effectOf(condition).map(Observation.Effect::distortion);
  }

  /**
   * Returns the possible causes of a difference that the worker observed under a condition. Causes
   * that the run's errors mention come first.
   */
  List<String> causes(Condition condition) {
    String errors = outcome.errorText();
    Set<String> subjects = new HashSet<>();
    return outcome.observations(Clue.Cause.class).stream()
        .filter(cause -> cause.condition() == condition && subjects.add(cause.subject()))
        .sorted(Comparator.comparing(cause -> !errors.contains(cause.subject())))
        .map(Clue.Cause::text)
        .toList();
  }

  /**
   * Returns the first possible cause that the run's errors mention. Any other cause may have been
   * harmless.
   */
  Optional<String> provenCause(Condition condition) {
    return outcome.observations(Clue.Cause.class).stream()
        .filter(
            cause ->
                cause.condition() == condition && outcome.errorText().contains(cause.subject()))
        .map(Clue.Cause::text)
        .findFirst();
  }

  /**
   * Returns the result of a condition that had no effect in this run, with what to add to the input
   * if that would help.
   */
  ConditionResult withoutEffect(Condition condition, Duration time) {
    Optional<String> toAdd = effectOf(condition).map(Observation.Effect::toAdd);
    return new ConditionResult(
        condition.id(),
        toAdd.isPresent() ? ConditionResult.State.NOT_TESTED : ConditionResult.State.NOT_APPLICABLE,
        obstacle(condition) + toAdd.map(advice -> ". " + advice).orElse(""),
        time,
        null);
  }

  private Optional<Observation.Effect> effectOf(Condition condition) {
    return outcome.observations(Observation.Effect.class).stream()
        .filter(effect -> effect.condition() == condition)
        .reduce((earlier, later) -> later);
  }
}
