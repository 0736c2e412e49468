package dev.partwise.goal.rehearse;

import dev.partwise.check.ConditionResult;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Finding;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Keeps one fault from being reported as several, each with a cause that is not its own. */
final class Blame {
  private static final String REUSE = Condition.FRESH_OBJECTS.id();

  /**
   * More splits reorder values and rerun the combiner as well; more reducers reorder values. What a
   * reused object last held depends on all of these. A file on HDFS is no local file in a container
   * either.
   */
  private static final Map<String, List<String>> SIDE_EFFECTS =
      Map.of(
          Condition.SPLITS.id(),
          List.of(REUSE, Condition.VALUE_ORDER.id(), Condition.COMBINER.id()),
          Condition.VALUE_ORDER.id(),
          List.of(REUSE),
          Condition.COMBINER.id(),
          List.of(REUSE, Condition.VALUE_ORDER.id()),
          Condition.REDUCERS.id(),
          List.of(REUSE, Condition.VALUE_ORDER.id()),
          Condition.CONTAINER.id(),
          List.of(Condition.HDFS.id()));

  private Blame() {}

  static List<ConditionResult> assign(List<ConditionResult> results) {
    List<String> differing =
        results.stream()
            .filter(result -> result.state() == ConditionResult.State.DIFFERS)
            .map(ConditionResult::name)
            .toList();
    return results.stream().map(result -> assign(result, differing)).toList();
  }

  private static ConditionResult assign(ConditionResult result, List<String> differing) {
    Optional<String> cause =
        SIDE_EFFECTS.getOrDefault(result.name(), List.of()).stream()
            .filter(differing::contains)
            .findFirst();
    if (result.finding() == null || !differing.contains(result.name()) || cause.isEmpty()) {
      return result;
    }
    String what =
        "The job differs here too, which may follow from [" + cause.get() + "]. Fix that first.";
    Finding brief =
        Finding.failure(result.name(), what, List.of(), result.finding().fix())
            .withCommand(result.finding().command());
    return new ConditionResult(
        result.name(), result.state(), result.remark(), result.time(), brief);
  }
}
