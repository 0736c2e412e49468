package dev.partwise.goal.rehearse;

import dev.partwise.protocol.Condition;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Conditions that are applied in one run, on top of isolation. A sound job needs no other runs than
 * these.
 *
 * <p>One condition may undo what another does. Small splits reorder values, which a reversal can
 * put back, and fresh objects mend a job that any other order or number of values would break. So
 * each of those also has a run in which nothing else touches the order of the values.
 */
enum Combination {
  TOGETHER(
      false,
      Condition.SPLITS,
      Condition.VALUE_ORDER,
      Condition.COMBINER,
      Condition.REDUCERS,
      Condition.RETRIES,
      Condition.HDFS,
      Condition.CONTAINER),
  REORDERED(false, Condition.VALUE_ORDER, Condition.COMBINER),
  SPLIT(false, Condition.SPLITS, Condition.ENVIRONMENT, Condition.CONTAINER),
  FRESH(true, Condition.FRESH_OBJECTS, Condition.ENVIRONMENT),
  NO_COMBINER(true, Condition.COMBINER),
  PACKAGED(false, Condition.PACKAGED);

  final boolean opposite;

  @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
  private final List<Condition> members;

  Combination(boolean opposite, Condition... members) {
    this.opposite = opposite;
    this.members = List.of(members);
  }

  List<Condition> among(Set<Condition> conditions) {
    return members.stream().filter(conditions::contains).toList();
  }

  /** Whether a condition has two extremes, both of which are tried. */
  static boolean hasOpposite(Condition condition) {
    return Stream.of(values())
            .filter(each -> each.members.contains(condition))
            .map(each -> each.opposite)
            .distinct()
            .count()
        > 1;
  }
}
