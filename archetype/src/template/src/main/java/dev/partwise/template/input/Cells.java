package dev.partwise.template.input;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cells of one line, without their quotes and the spaces around them. */
final class Cells {
  /** Runs of spaces separate the cells, so an empty cell leaves no trace. */
  static final char SPACES = ' ';

  /** Two or more spaces separate the cells, as under an aligned header with names of two words. */
  static final char WIDE_SPACES = '\f';

  /** The whole line is one cell. */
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
      // People mix tabs and spaces, but two tabs in a row stand for an empty cell.
      inner = inner.replace('\t', ' ').replace('\u00A0', ' ');
    }
    text = inner;
    int length = text.length();
    for (int at = 0; at < length || (at == length && !isSpaced()); at++) {
      while (at < length && text.charAt(at) == ' ') {
        at++;
      }
      int start = at;
      // A quote in the middle of a cell is an ordinary character. Two in a row stand for one.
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
