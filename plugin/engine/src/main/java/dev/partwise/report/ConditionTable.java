package dev.partwise.report;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.ConditionResult.State;
import dev.partwise.check.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Formats the results of a rehearsal, which reruns a job under simulated cluster conditions. The
 * text is either a full table, or only the lines that need attention.
 */
final class ConditionTable {
  private ConditionTable() {}

  /** Returns a row for each job, with a column for each condition. */
  static List<String> ofAll(List<Verdict> verdicts, boolean unicode) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(row("", verdicts.get(0), ConditionResult::name));
    for (Verdict verdict : verdicts) {
      rows.add(
          row(
              SafeText.line(verdict.plan().id(), unicode),
              verdict,
              result -> cell(result.state())));
    }
    return align(rows);
  }

  /**
   * Returns the full table of one job: a row for each condition, with its result and what it did.
   */
  static List<String> of(Verdict verdict) {
    if (verdict.conditions().isEmpty() || wasNotRehearsed(verdict)) {
      return notRehearsed(verdict);
    }
    return align(
        verdict.conditions().stream()
            .map(result -> List.of(result.name(), words(result.state()), result.remark()))
            .toList());
  }

  /**
   * Returns a line for each cluster condition that could affect the job but was not tested.
   * Conditions that do not apply to the job, or that its POM turns off, get no line.
   *
   * @param testedElsewhere conditions that were already tested on another input of the same job,
   *     and so are not reported
   */
  static List<String> gaps(Verdict verdict, Set<String> testedElsewhere) {
    if (verdict.plan().expect().failure() != null) {
      // A job that is meant to fail has no output to compare under cluster conditions, so do
      // not report any condition as untested.
      return List.of();
    }
    if (wasNotRehearsed(verdict)) {
      return notRehearsed(verdict);
    }
    return verdict.conditions().stream()
        .filter(
            result ->
                switch (result.state()) {
                  case NOT_TESTED -> !testedElsewhere.contains(result.name());
                  case INCONCLUSIVE, NOT_TRIED -> true;
                  case SAME, DIFFERS, NOT_APPLICABLE, ALLOWED -> false;
                })
        .map(
            result ->
                result.name()
                    + " was "
                    + explained(result)
                    + (result.remark().endsWith(".") ? "" : "."))
        .toList();
  }

  /**
   * Returns the names of the cluster conditions whose result is {@code state}. The extra run that
   * applies several conditions at once is not included.
   */
  static List<String> names(Verdict verdict, State state) {
    return verdict.conditions().stream()
        .filter(result -> result.state() == state)
        .map(ConditionResult::name)
        .filter(name -> !name.equals(ConditionResult.TOGETHER))
        .toList();
  }

  /**
   * Returns a phrase such as {@code 9 cluster conditions}. If there is only one condition, the
   * phrase names it instead.
   */
  static String count(List<String> names) {
    return names.size() == 1
        ? "the cluster condition " + names.get(0)
        : names.size() + " cluster conditions";
  }

  static String explained(ConditionResult result) {
    return words(result.state()) + ": " + result.remark();
  }

  /** Returns whether all cluster conditions were skipped for the same reason. */
  private static boolean wasNotRehearsed(Verdict verdict) {
    return verdict.conditions().size() > 1
        && verdict.conditions().stream().map(ConditionResult::remark).distinct().count() == 1;
  }

  private static List<String> notRehearsed(Verdict verdict) {
    return verdict.conditions().stream()
        .limit(1)
        .map(result -> "Not rehearsed: " + result.remark() + ".")
        .toList();
  }

  private static String cell(State state) {
    return state == State.NOT_APPLICABLE ? "n/a" : words(state);
  }

  static String words(State state) {
    String words = state.name().replace('_', ' ');
    return state == State.DIFFERS ? words : words.toLowerCase(Locale.ROOT);
  }

  private static List<String> row(
      String first, Verdict verdict, Function<ConditionResult, String> cell) {
    return Stream.concat(Stream.of(first), verdict.conditions().stream().map(cell)).toList();
  }

  private static List<String> align(List<List<String>> rows) {
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.size(); i++) {
        int column = i;
        int width = rows.stream().mapToInt(each -> each.get(column).length()).max().orElse(0);
        line.append(row.get(i)).append(" ".repeat(width - row.get(i).length() + 2));
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }
}
