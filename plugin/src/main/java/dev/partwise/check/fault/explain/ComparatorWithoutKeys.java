package dev.partwise.check.fault.explain;

import dev.partwise.model.Clue;
import dev.partwise.model.Outcome;
import java.util.Optional;

/** A {@code WritableComparator} has no objects to read its keys into. */
final class ComparatorWithoutKeys implements ClueAnalyzer {
  @Override
  public Optional<String> explain(String error, Outcome outcome) {
    if (!error.contains("DataInputBuffer.reset") || !error.contains("\"this.buffer\" is null")) {
      return Optional.empty();
    }
    Clue.ComparatorWithoutKeys clue =
        outcome.observations(Clue.ComparatorWithoutKeys.class).stream()
            .reduce((first, last) -> last)
            .orElse(new Clue.ComparatorWithoutKeys("the WritableComparator", "MyKey"));
    return Optional.of(
        "Call super(%s.class, true) in the constructor of %s, so that it has keys to compare."
            .formatted(clue.keyClass(), clue.comparator()));
  }
}
