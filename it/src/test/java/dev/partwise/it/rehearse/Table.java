package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The table of jobs by conditions that ends a rehearsal's console output. */
record Table(Map<String, Map<String, String>> rows) {
  static Table of(Build build) {
    List<String> lines =
        build
            .log()
            .lines()
            .map(line -> line.replaceFirst("^\\[INFO]", ""))
            .dropWhile(line -> !line.matches(" {4,}isolation .*"))
            .takeWhile(line -> !line.isBlank())
            .toList();
    assertThat(lines).as(build.log()).isNotEmpty();
    List<String> conditions = cells(lines.get(0));
    Map<String, Map<String, String>> rows = new LinkedHashMap<>();
    for (String line : lines.subList(1, lines.size())) {
      List<String> cells = cells(line);
      Map<String, String> row = new LinkedHashMap<>();
      for (int i = 0; i < conditions.size(); i++) {
        row.put(conditions.get(i), cells.get(i + 1));
      }
      rows.put(cells.get(0), row);
    }
    return new Table(rows);
  }

  /** Returns the conditions whose cell in a job's row has this text. */
  List<String> where(String job, String cell) {
    assertThat(rows).containsKey(job);
    Map<String, String> row = rows.get(job);
    return row.keySet().stream().filter(condition -> row.get(condition).equals(cell)).toList();
  }

  private static List<String> cells(String line) {
    return List.of(line.strip().split(" {2,}"));
  }
}
