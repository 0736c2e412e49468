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

/**
 * One rerun of a job under simulated cluster conditions, and how its result differs from that of
 * the run without conditions.
 */
record ComparedRun(RunConditions conditions, Outcome outcome, Optional<Difference> difference) {
  boolean differs() {
    return difference.isPresent();
  }

  /** Returns the simulated cluster conditions that actually had an effect on this run. */
  List<Condition> effective() {
    return conditions.applied().stream().filter(each -> count(each) > 0).toList();
  }

  /**
   * Returns how often a simulated cluster condition took effect in this run, such as the number of
   * splits or of killed task attempts.
   */
  long count(Condition condition) {
    return effectOf(condition).map(Observation.Effect::count).orElse(0L);
  }

  /** Returns the reason why a simulated cluster condition had no effect on this run. */
  String obstacle(Condition condition) {
    return effectOf(condition).map(Observation.Effect::obstacle).orElse("no task ran");
  }

  /**
   * Returns the reason, if there is one, why this run's different result is an artefact of
   * simulating the condition, and would not occur on a real cluster.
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
   * Returns the possible reasons why a cluster condition changed the job's result, as observed
   * while the job ran. Reasons that the run's error messages confirm come first.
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
   * Returns a reason why the job failed under a cluster condition, but only if the run's error
   * messages confirm it. Other suspicious behaviour that was observed may have been harmless.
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
   * Returns the result for a cluster condition that had no effect on this run. If different input
   * would let the condition be tested, the result says what to add to the input.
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
