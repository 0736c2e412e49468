package dev.partwise.goal.rehearse;

import dev.partwise.check.ConditionResult;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Finding;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps one fault from being reported as several, each with a cause that is not its own. */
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
        "The job differs here too, which may follow from [" + cause.get() + "]. Fix that first.";
    Finding brief =
        Finding.failure(result.name(), what, List.of(), result.finding().fix())
            .withCommand(result.finding().command());
    return new ConditionResult(
        result.name(), result.state(), result.remark(), result.time(), brief);
  }
}
