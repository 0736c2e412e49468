package dev.partwise.goal.rehearse;

import dev.partwise.check.ConditionResult;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Finding;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Prevents one bug from being reported several times with misleading causes. A job may fail under
 * two simulated cluster conditions, where one failure is a side effect of the other. The message
 * for the side effect then just refers to the other condition.
 */
final class Blame {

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
        Stream.of(Condition.values())
            .filter(condition -> condition.id().equals(result.name()))
            .flatMap(condition -> ConditionCatalog.rowOf(condition).followsFrom().stream())
            .map(Condition::id)
            .filter(differing::contains)
            .findFirst();
    if (result.finding() == null || !differing.contains(result.name()) || cause.isEmpty()) {
      return result;
    }
    String what =
        "The job also fails under this condition, possibly for the same reason as under ["
            + cause.get()
            + "]. Fix that failure first.";
    Finding brief =
        Finding.failure(result.name(), what, List.of(), result.finding().fix())
            .withCommand(result.finding().command());
    return new ConditionResult(
        result.name(), result.state(), result.remark(), result.time(), brief);
  }
}
