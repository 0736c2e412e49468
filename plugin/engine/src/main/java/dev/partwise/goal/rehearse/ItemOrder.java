package dev.partwise.goal.rehearse;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.compare.text.RawLineReader;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.compare.text.Source;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.wording.XmlText;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A difference in which only the order of the items within a line changed, such as {@code a,b} and
 * {@code b,a}.
 *
 * @param details the lines that differ
 */
record ItemOrder(String separator, List<Detail> details) {
  private static final Pattern NUMBER = Pattern.compile("\\s*-?[\\d.]+\\s*");
  private static final List<String> SEPARATORS = List.of(",", "->", ";", "|", "#", ":", " ", "\t");

  /**
   * Returns the likely list separators, such as a comma, in the lines that differ between two runs.
   * A list within a line is only reordered if a key's values are. So the result is empty if the run
   * kept the order of the values.
   */
  static List<String> suspects(Outcome run, List<Detail> details) {
    boolean reordered =
        run.observations(Observation.Effect.class).stream()
            .anyMatch(
                effect ->
                    effect.count() > 0
                        && ConditionCatalog.rowOf(effect.condition())
                            .has(ConditionRow.Feature.REORDERS_VALUES));
    return SEPARATORS.stream()
        .filter(
            separator ->
                reordered && Difference.linesIn(details).anyMatch(line -> line.contains(separator)))
        .toList();
  }

  /**
   * Returns the results of the cluster conditions, with the warning added to the condition that
   * caused it. If that condition already has an error or a warning, nothing is added.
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
        "The order of the items within a line changes when a reducer gets its values in another order. The items themselves are the same.",
        details,
        "If that order does not matter, put "
            + XmlText.element("itemSeparator", separator.replace("\t", "\\t").replace(" ", "\\s"))
            + " in the job's <expect>. If it does, sort the items before you join them.");
  }

  /**
   * Returns whether the output lines look like lists of items, whose order may be irrelevant. If
   * every line has exactly one number and one text, these are taken to be two columns instead.
   * Swapped columns are a real bug, typically in a join.
   */
  static boolean areLists(List<ScannedFile> files, String separator) throws IOException {
    try (RawLineReader lines =
        new RawLineReader(
            files.stream()
                .filter(file -> !requireNonNull(file.text()).overlong())
                .map(Source::shown)
                .toList())) {
      for (String line; (line = lines.next()) != null; ) {
        String[] afterTheKey = line.split(line.contains("\t") ? "\t" : Pattern.quote(separator), 2);
        String[] items = afterTheKey[afterTheKey.length - 1].split(Pattern.quote(separator), -1);
        if (items.length != 2
            || NUMBER.matcher(items[0]).matches() == NUMBER.matcher(items[1]).matches()) {
          return true;
        }
      }
    }
    return false;
  }
}
