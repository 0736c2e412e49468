package dev.partwise.goal.rehearse;

import dev.partwise.check.ConditionResult;
import dev.partwise.protocol.Condition;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Conditions that are applied in one run, on top of isolation. A sound job needs no other runs than
 * these.
 *
 * <p>One condition may undo what another does. Small splits reorder values, which a reversal can
 * put back, and fresh objects mend a job that any other order or number of values would break. So
 * each of those also has a run in which nothing else touches the order of the values.
 */
enum Combination {
  TOGETHER,
  REORDERED,
  NO_COMBINER,
  PACKAGED,
  // These two come last, because their JVM works on them while the others run.
  SPLIT,
  FRESH;

  /** Returns the name of the folder that keeps its run. */
  String folder() {
    return ConditionResult.TOGETHER + "-" + name().toLowerCase(Locale.ROOT);
  }

  /** Whether its conditions go to their other extreme. */
  boolean isOpposite() {
    return this == FRESH || this == NO_COMBINER;
  }

  List<Condition> among(Set<Condition> conditions) {
    return conditions.stream()
        .filter(each -> ConditionCatalog.rowOf(each).combinations().contains(this))
        .sorted()
        .toList();
  }

  /** Whether a condition has two extremes, both of which are tried. */
  static boolean hasOpposite(Condition condition) {
    return ConditionCatalog.rowOf(condition).combinations().stream()
            .map(Combination::isOpposite)
            .distinct()
            .count()
        > 1;
  }
}
