package dev.partwise.rehearse;

import dev.partwise.check.ConditionResult;
import dev.partwise.model.Condition;
import dev.partwise.model.Detail;
import dev.partwise.model.Finding;
import dev.partwise.model.Observation;
import dev.partwise.model.Outcome;
import dev.partwise.wording.XmlText;
import java.util.List;
import java.util.Set;

/**
 * A difference that lies only in the order of the items that a job joins into a line.
 *
 * @param details the lines that differ
 */
record ItemOrder(String separator, List<Detail> details) {
  private static final List<String> SEPARATORS = List.of(",", ";", "|", "#", ":", " ", "\t");

  /** These conditions change the order of a key's values, by design or as a side effect. */
  private static final Set<Condition> REORDERING =
      Set.of(Condition.VALUE_ORDER, Condition.SPLITS, Condition.COMBINER, Condition.REDUCERS);

  /** Returns the separators that could account for the lines that differ in a run. */
  static List<String> suspects(Outcome run, List<Detail> details) {
    boolean reordered =
        run.observations(Observation.Effect.class).stream()
            .anyMatch(effect -> effect.count() > 0 && REORDERING.contains(effect.condition()));
    return SEPARATORS.stream()
        .filter(
            separator ->
                reordered && Difference.linesIn(details).anyMatch(line -> line.contains(separator)))
        .toList();
  }

  /**
   * Returns a job's table with the warning in the cell of its condition, unless that has a finding.
   */
  static List<ConditionResult> shownIn(List<ConditionResult> cells, Finding warning) {
    return cells.stream()
        .map(
            cell ->
                cell.name().equals(warning.id()) && cell.finding() == null
                    ? new ConditionResult(
                        cell.name(),
                        ConditionResult.State.DIFFERS,
                        cell.remark(),
                        cell.time(),
                        warning)
                    : cell)
        .toList();
  }

  Finding warning() {
    return Finding.warning(
        Condition.VALUE_ORDER.id(),
        "Only the order of the items within a line changes when a key's values come in another order (+).",
        details,
        "If that order does not matter, put "
            + XmlText.element("itemSeparator", separator.replace("\t", "\\t").replace(" ", "\\s"))
            + " in the job's <expect>. If it does, sort the items before you join them.");
  }
}
