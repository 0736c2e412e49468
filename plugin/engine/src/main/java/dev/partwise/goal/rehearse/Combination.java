package dev.partwise.goal.rehearse;

import dev.partwise.check.ConditionResult;
import dev.partwise.protocol.Condition;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A group of simulated cluster conditions that are applied together in one run, to save time. Each
 * such run also gives every task its own static fields. Conditions are tried one by one only if one
 * of these runs changes the job's result.
 *
 * <p>There are several groups because one condition can hide the effect of another. For example,
 * small splits reorder a key's values, and reversing the values can then restore the original
 * order. Likewise, creating a new object for each key and value hides bugs with Hadoop's reuse of
 * objects. So each of these conditions also has a run in which no other condition changes the order
 * of the values.
 */
enum Combination {
  TOGETHER,
  REORDERED,
  NO_COMBINER,
  PACKAGED,
  // The runs for SPLIT and FRESH happen in the background, in a separate JVM. They are
  // listed last so that their results are needed only after the other runs have finished.
  SPLIT,
  FRESH;

  /**
   * Returns the name of the folder that holds the files of the run under this group of conditions.
   */
  String folder() {
    return ConditionResult.TOGETHER + "-" + name().toLowerCase(Locale.ROOT);
  }

  /**
   * Returns whether this group of cluster conditions uses each condition's opposite setting. For
   * example, the combiner is not run at all instead of being run repeatedly.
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
