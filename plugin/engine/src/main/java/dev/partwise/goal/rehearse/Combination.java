package dev.partwise.goal.rehearse;

import dev.partwise.check.ConditionResult;
import dev.partwise.protocol.Condition;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A group of cluster conditions that are applied together in one run, in addition to isolation. A
 * correct job needs only these runs.
 *
 * <p>There are several groups because one condition can hide the effect of another. Small splits
 * reorder values, and reversing the values can restore the original order. Fresh key and value
 * objects hide a bug that a different order or number of values would expose. So each of these
 * conditions also has a run in which no other condition changes the order of the values.
 */
enum Combination {
  TOGETHER,
  REORDERED,
  NO_COMBINER,
  PACKAGED,
  // SPLIT and FRESH come last because they run in the background, in a separate JVM, while the
  // other combinations run.
  SPLIT,
  FRESH;

  /** Returns the name of the folder for this combination's run. */
  String folder() {
    return ConditionResult.TOGETHER + "-" + name().toLowerCase(Locale.ROOT);
  }

  /**
   * Returns whether this combination uses the opposite setting of its conditions, such as no
   * combiner instead of a repeated combiner.
   */
  boolean isOpposite() {
    return this == FRESH || this == NO_COMBINER;
  }

  List<Condition> among(Set<Condition> conditions) {
    return conditions.stream()
        .filter(each -> ConditionCatalog.rowOf(each).combinations().contains(this))
        .sorted()
        .toList();
  }

  /**
   * Returns whether a condition is tested with two opposite settings, such as a repeated combiner
   * and no combiner.
   */
  static boolean hasOpposite(Condition condition) {
    return ConditionCatalog.rowOf(condition).combinations().stream()
            .map(Combination::isOpposite)
            .distinct()
            .count()
        > 1;
  }
}
