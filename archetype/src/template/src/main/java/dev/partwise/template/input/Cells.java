package dev.partwise.template.input;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cells of one line, without their quotes and the spaces around them. */
final class Cells {
  /** The separator for cells with any number of spaces between them. No cell can be empty. */
  static final char SPACES = ' ';

  /** The separator for cells with two or more spaces between them, as in an aligned table. */
  static final char WIDE_SPACES = '\f';

  /** The separator for lines that are not split, so that the whole line is one cell. */
  static final char NO_SEPARATOR = '\n';

  final String text;
  final char separator;
  private int[] ends = new int[24];
  private int size;
  private int count;
  private boolean openQuote;

  Cells(String line, char separator) {
    this.separator = separator;
    String inner = isSpaced() || separator == NO_SEPARATOR ? Lines.strip(line, " \t,;") : line;
    if (separator == WIDE_SPACES) {
      inner = inner.replaceAll(" {2,}", "\f");
    } else if (separator == SPACES && !inner.contains("\t\t")) {
      // Treat tabs as spaces, since people mix them. Two tabs in a row would mean an empty cell.
      inner = inner.replace('\t', ' ').replace('\u00A0', ' ');
    }
    text = inner;
    int length = text.length();
    for (int at = 0; at < length || (at == length && !isSpaced()); at++) {
      while (at < length && text.charAt(at) == ' ') {
        at++;
      }
      int start = at;
      // Only a quote at the start of a cell opens quoted text, in which "" stands for one quote.
      while (at < length && text.charAt(at) == '"' && !openQuote) {
        at = text.indexOf('"', at + 1) + 1;
        openQuote = at == 0;
      }
      at = openQuote ? length : at;
      while (at < length && text.charAt(at) != separator) {
        at++;
      }
      ends = size < ends.length ? ends : Arrays.copyOf(ends, 2 * size);
      ends[size++] = at;
      count = at > start ? size : count;
    }
    while (count > 0 && get(count - 1).isEmpty()) {
      count--;
    }
  }

  /** Returns a cell, counted from 0, or "" if there is no such cell. */
  String get(int index) {
    if (index < 0 || index >= size) {
      return "";
    }
    String cell = trim(text.substring(index == 0 ? 0 : ends[index - 1] + 1, ends[index]));
    boolean isQuoted = cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"");
    return isQuoted ? trim(cell.substring(1, cell.length() - 1)).replace("\"\"", "\"") : cell;
  }

  /** Counts all cells, including empty ones at the end. */
  int size() {
    return size;
  }

  /** Counts the cells up to the last one that is not empty. */
  int count() {
    return count;
  }

  Stream<String> stream() {
    return IntStream.range(0, count).mapToObj(this::get);
  }

  boolean isSpaced() {
    return separator == SPACES || separator == WIDE_SPACES;
  }

  boolean hasOpenQuote() {
    return openQuote;
  }

  private static String trim(String cell) {
    return Lines.strip(cell, " \t\r\n\u00A0");
  }
}
