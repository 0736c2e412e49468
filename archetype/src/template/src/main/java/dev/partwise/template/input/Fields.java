package dev.partwise.template.input;

import java.util.ArrayList;
import java.util.List;

/**
 * The fields of a line, without their quotes and the spaces around them.
 *
 * <p>A line has one separator, the first of these that it holds outside quotes: a chosen one, tab,
 * semicolon, comma, runs of spaces. So {@code 2,481} between tabs stays one field.
 */
public final class Fields {
  private final List<String> values = new ArrayList<>();
  private final char separator;
  private boolean openQuote;

  Fields(String text, String chosen) {
    String separators = chosen + "\t;, ";
    String bare = hideQuoted(text, separators);
    String inner = Line.strip(bare, separators);
    // Empty cells around "1950 22" are padding, not its separator.
    boolean spaced = firstOf(separators, inner) == ' ' && inner.contains(" ");
    separator = spaced ? ' ' : firstOf(separators, bare);
    int start = isSpaced() ? bare.indexOf(inner) : 0;
    int last = isSpaced() ? start + inner.length() : bare.length();
    while (start <= last) {
      int next = bare.indexOf(separator, start);
      int end = next < 0 ? last : Math.min(next, last);
      String value = text.substring(start, end).trim();
      if (!isSpaced() || !value.isEmpty()) {
        boolean quoted = value.length() > 1 && value.startsWith("\"") && value.endsWith("\"");
        values.add(quoted ? value.substring(1, value.length() - 1).trim() : value);
      }
      start = end + 1;
    }
  }

  /** Returns a field, counted from 0. It is empty if the line is too short. */
  public String get(int index) {
    return has(index) ? values.get(index) : "";
  }

  public boolean has(int index) {
    return index >= 0 && index < values.size();
  }

  /** Counts the fields, up to the last that is not empty. */
  public int count() {
    int count = values.size();
    while (count > 0 && values.get(count - 1).isEmpty()) {
      count--;
    }
    return count;
  }

  /** Counts the fields, with the empty ones at the end. */
  public int cells() {
    return values.size();
  }

  public char separator() {
    return separator;
  }

  /** Whether runs of spaces separate the fields, so that an empty one leaves no trace. */
  public boolean isSpaced() {
    return separator == ' ';
  }

  public boolean hasOpenQuote() {
    return openQuote;
  }

  private static char firstOf(String separators, String text) {
    for (int i = 0; i < separators.length(); i++) {
      if (text.indexOf(separators.charAt(i)) >= 0) {
        return separators.charAt(i);
      }
    }
    return ' ';
  }

  /** Blanks out what stands in quotes. A quote in the middle of a field is only a character. */
  private String hideQuoted(String text, String separators) {
    if (text.indexOf('"') < 0) {
      return text;
    }
    char[] bare = text.toCharArray();
    boolean fieldIsQuoted = false;
    for (int i = 0; i < bare.length; i++) {
      if (bare[i] == '"' && (fieldIsQuoted || i == 0 || separators.indexOf(bare[i - 1]) >= 0)) {
        openQuote = !openQuote;
        fieldIsQuoted = true;
      } else if (openQuote) {
        bare[i] = 'q';
      } else {
        fieldIsQuoted = false;
      }
    }
    return new String(bare);
  }
}
