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
 * A difference that lies only in the order of the items that a job joins into a line.
 *
 * @param details the lines that differ
 */
record ItemOrder(String separator, List<Detail> details) {
  private static final Pattern NUMBER = Pattern.compile("\\s*-?[\\d.]+\\s*");
  private static final List<String> SEPARATORS = List.of(",", "->", ";", "|", "#", ":", " ", "\t");

  /** Returns the separators that could account for the lines that differ in a run. */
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

  /**
   * Whether some files hold lists. A number beside a text in every line are two columns, which a
   * join has swapped.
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
