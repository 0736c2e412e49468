package dev.partwise.check.compare;

import dev.partwise.check.text.Raw;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts the items that a job has joined into one line in a fixed order. */
final class Items {
  /** A list as Java prints it, which may follow a label. */
  private static final Pattern IN_BRACKETS =
      Pattern.compile("(?s)([^\\[\\]{}()]*[\\[{(])([^\\[\\]{}()]*)([\\]})]\\r?)");

  private final String separator;
  private final Pattern between;

  Items(String separator) {
    this.separator = Raw.of(separator);
    this.between = Pattern.compile(" *" + Pattern.quote(this.separator) + " *");
  }

  /**
   * The key before the first tab stays as it is, and an item stays in its column unless tabs
   * separate the items.
   */
  String sortedIn(String raw) {
    List<String> columns = Arrays.asList(raw.split("\t", separator.contains("\t") ? 2 : -1));
    columns.subList(columns.size() > 1 ? 1 : 0, columns.size()).replaceAll(this::sortedInColumn);
    return String.join("\t", columns);
  }

  private String sortedInColumn(String column) {
    Matcher list = IN_BRACKETS.matcher(column);
    if (list.matches() && !list.group(1).contains(separator)) {
      return list.group(1) + sorted(list.group(2)) + list.group(3);
    }
    return column.endsWith("\r")
        ? sorted(column.substring(0, column.length() - 1)) + "\r"
        : sorted(column);
  }

  /** The separators stay as they are, with any spaces around them. */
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
