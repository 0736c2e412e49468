package dev.partwise.goal.rehearse;

import dev.partwise.check.failure.advice.RealHdfsNeeded;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.RunConditions;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One more run of a job, held against its plain one. */
record ComparedRun(RunConditions conditions, Outcome outcome, Optional<Difference> difference) {
  boolean differs() {
    return difference.isPresent();
  }

  /** Returns the conditions that changed something. */
  List<Condition> effective() {
    return conditions.applied().stream().filter(each -> count(each) > 0).toList();
  }

  /** Returns how many splits, attempts and so on a condition made. */
  long count(Condition condition) {
    return effectOf(condition).map(Observation.Effect::count).orElse(0L);
  }

  /** Returns why a condition changed nothing. */
  String obstacle(Condition condition) {
    return effectOf(condition).map(Observation.Effect::obstacle).orElse("no task ran");
  }

  /** Returns why a difference under a condition says nothing about a cluster. */
  Optional<String> distortion(Condition condition) {
    if (condition == Condition.HDFS && RealHdfsNeeded.isShownBy(outcome.errorText())) {
      return Optional.of("the job needs a real HDFS; try -Dhadoop.mode=minicluster");
    }
    if (condition == Condition.CONTAINER && causes(condition).isEmpty()) {
      return Optional.of("the job differs although nothing was kept from its tasks; see hdfs");
    }
    return effectOf(condition).map(Observation.Effect::distortion);
  }

  /** Returns the rules of a condition that the job has met, those that its errors name first. */
  List<String> causes(Condition condition) {
    String errors = outcome.errorText();
    Set<String> subjects = new HashSet<>();
    return outcome.observations(Clue.Cause.class).stream()
        .filter(cause -> cause.condition() == condition && subjects.add(cause.subject()))
        .sorted(Comparator.comparing(cause -> !errors.contains(cause.subject())))
        .map(Clue.Cause::text)
        .toList();
  }

  /** Returns the first of those that its errors name. Any other may have done no harm. */
  Optional<String> provenCause(Condition condition) {
    return outcome.observations(Clue.Cause.class).stream()
        .filter(
            cause ->
                cause.condition() == condition && outcome.errorText().contains(cause.subject()))
        .map(Clue.Cause::text)
        .findFirst();
  }

  private Optional<Observation.Effect> effectOf(Condition condition) {
    return outcome.observations(Observation.Effect.class).stream()
        .filter(effect -> effect.condition() == condition)
        .reduce((earlier, later) -> later);
  }
}
