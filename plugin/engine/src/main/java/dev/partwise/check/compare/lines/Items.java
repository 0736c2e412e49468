package dev.partwise.check.compare.lines;

import dev.partwise.protocol.wording.Raw;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Sorts the items of a list that a job has written within one line, such as {@code b,a,c}, so that
 * their order does not matter when lines are compared.
 */
final class Items {
  private static final Pattern LIST = Pattern.compile("(?<=\\[)[^\\[\\]]*+(?=])");

  /**
   * Patterns that find a list of items within a column. They exclude the text around the list:
   * brackets, a label such as {@code buyers:}, or a carriage return.
   */
  private static final List<Pattern> AROUND =
      Stream.of(
              "([^{}()]*[{(])([^{}()]*)([})]\\r?)",
              "([^:=]*[:=] *)([^:=]*?)(\\r?)",
              "()(.*?)(\\r?)")
          .map(form -> Pattern.compile(form, Pattern.DOTALL))
          .toList();

  private final String separator;
  private final Pattern between;

  Items(String separator) {
    this.separator = Raw.of(separator);
    this.between = Pattern.compile(" *" + Pattern.quote(this.separator) + " *");
  }

  /**
   * Sorts the items in a line. The key before the first tab is not changed, and each column is
   * sorted separately unless the item separator is a tab.
   */
  String sortedIn(String raw) {
    List<String> columns = Arrays.asList(raw.split("\t", separator.contains("\t") ? 2 : -1));
    columns.subList(columns.size() > 1 ? 1 : 0, columns.size()).replaceAll(this::sortedInColumn);
    return String.join("\t", columns);
  }

  private String sortedInColumn(String column) {
    if (LIST.matcher(column).results().anyMatch(list -> list.group().contains(separator))) {
      return LIST.matcher(column)
          .replaceAll(list -> Matcher.quoteReplacement(sorted(list.group())));
    }
    return AROUND.stream()
        .map(form -> form.matcher(column))
        .filter(parts -> parts.matches() && !parts.group(1).strip().contains(separator))
        .map(parts -> parts.group(1) + sorted(parts.group(2)) + parts.group(3))
        .findFirst()
        .orElseThrow();
  }

  /** Sorts a list of items, and leaves the separators and any spaces around them in place. */
  private String sorted(String items) {
    Iterator<String> inOrder = Stream.of(between.split(items, -1)).sorted().iterator();
    StringBuilder text = new StringBuilder(inOrder.next());
    between
        .matcher(items)
        .results()
        .forEach(gap -> text.append(gap.group()).append(inOrder.next()));
    return text.toString();
  }
}
