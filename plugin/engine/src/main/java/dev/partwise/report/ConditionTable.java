package dev.partwise.report;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.ConditionResult.State;
import dev.partwise.check.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How jobs fared under the conditions of a cluster, as text. */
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

  /** Returns a row for each condition, with what it did to this job. */
  static List<String> of(Verdict verdict) {
    if (verdict.conditions().isEmpty()) {
      return List.of();
    }
    Set<String> remarks =
        verdict.conditions().stream().map(ConditionResult::remark).collect(Collectors.toSet());
    if (remarks.size() == 1 && verdict.conditions().size() > 1) {
      return List.of("Not rehearsed: " + remarks.iterator().next() + ".");
    }
    return align(
        verdict.conditions().stream()
            .map(result -> List.of(result.name(), words(result.state()), result.remark()))
            .toList());
  }

  static String cell(State state) {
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
