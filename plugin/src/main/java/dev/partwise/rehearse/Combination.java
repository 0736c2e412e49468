package dev.partwise.rehearse;

import dev.partwise.model.Condition;
import java.util.List;
import java.util.Set;

/**
 * Conditions that are applied in one run, on top of isolation. A sound job needs no other runs than
 * these. One condition may undo what another does to a job, so the order of values, which small
 * splits change too, is tried both with and without them.
 */
enum Combination {
  TOGETHER(
      false,
      Condition.SPLITS,
      Condition.VALUE_ORDER,
      Condition.COMBINER,
      Condition.REDUCERS,
      Condition.RETRIES),
  FEW_TASKS(false, Condition.VALUE_ORDER, Condition.COMBINER, Condition.ENVIRONMENT),

  /** Fresh objects would hide a fault that a new order shows through a reused object. */
  OPPOSITES(true, Condition.COMBINER, Condition.FRESH_OBJECTS, Condition.ENVIRONMENT);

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
    return condition == Condition.COMBINER || condition == Condition.ENVIRONMENT;
  }
}
