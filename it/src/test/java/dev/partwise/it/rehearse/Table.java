package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The table of jobs by conditions on the report page. If a build has several, this is the last. */
public record Table(Map<String, Map<String, String>> rows) {
  private static final Pattern CONDITION = Pattern.compile("<th class=\"mark\">([^<]+)");
  private static final Pattern JOB = Pattern.compile("<a href=[^>]+>([^<]+)");
  private static final Pattern RESULT = Pattern.compile("<td class=\"mark [^>]*? title=\"([^:]+):");

  public static Table of(Build build) {
    int start = build.page().lastIndexOf("<div class=\"overview\">");
    assertThat(start).as(build.log()).isNotNegative();
    List<String> lines =
        List.of(
            build.page().substring(start, build.page().indexOf("</table>", start)).split("</tr>"));
    List<String> conditions = all(CONDITION, lines.get(0));
    assertThat(conditions).as(build.log()).isNotEmpty();
    Map<String, Map<String, String>> rows = new LinkedHashMap<>();
    for (String line : lines.subList(1, lines.size() - 1)) {
      List<String> results = all(RESULT, line);
      Map<String, String> row = new LinkedHashMap<>();
      for (int i = 0; i < conditions.size(); i++) {
        row.put(conditions.get(i), results.get(i));
      }
      rows.put(all(JOB, line).get(0), row);
    }
    return new Table(rows);
  }

  /** Expects that no problem kept a condition from running, for any job. */
  public Table expectAllTried() {
    assertThat(rows)
        .isNotEmpty()
        .allSatisfy((job, row) -> assertThat(row).as(job).doesNotContainValue("not tried"));
    return this;
  }

  /** Returns the conditions whose cell in a job's row has this text. */
  List<String> where(String job, String cell) {
    assertThat(rows).containsKey(job);
    Map<String, String> row = rows.get(job);
    return row.keySet().stream().filter(condition -> row.get(condition).equals(cell)).toList();
  }

  private static List<String> all(Pattern pattern, String html) {
    return pattern.matcher(html).results().map(match -> match.group(1)).toList();
  }
}
