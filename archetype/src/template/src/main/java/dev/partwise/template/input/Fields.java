package dev.partwise.template.input;

/**
 * Cuts lines into fields, with no allocation.
 *
 * <p>A line has one separator, the first of these that it holds outside quotes: tab, semicolon,
 * comma, runs of spaces. So {@code 2,481} between tabs stays one field.
 */
public final class Fields {
  private static final int SPACE = 1;

  private final Field field = new Field();
  private final byte[] separatorsByRank = {0, ' ', ',', ';', '\t', 0};
  private final byte[] ranks = new byte[256];

  private Line line;
  private byte[] bytes;
  private int start;
  private int end;
  private byte separator;
  private boolean openQuote;

  // Where the last search stopped, so that reading fields from left to right takes one pass.
  private int index;
  private int fieldStart;
  private int fieldEnd;

  public Fields() {
    this(' ');
  }

  /** Lets {@code chosen} outrank the usual separators, unless it is the space. */
  public Fields(char chosen) {
    separatorsByRank[separatorsByRank.length - 1] = (byte) chosen;
    for (int rank = SPACE; rank < separatorsByRank.length; rank++) {
      ranks[separatorsByRank[rank]] = (byte) rank;
    }
    ranks[' '] = SPACE;
  }

  /** Turns to a new line, and finds its separator. */
  public Fields of(Line line) {
    this.line = line;
    bytes = line.text().getBytes();
    end = line.text().getLength();
    openQuote = false;
    int textStart = skipSeparators(0);
    int textEnd = textStart;
    int best = 0;
    int bestInsideText = 0;
    for (int i = textStart; i < end; i++) {
      int rank = ranks[bytes[i] & 0xFF];
      if (rank > 0) {
        best = Math.max(best, rank);
        continue;
      }
      if (bytes[i] == '"' && (i == textStart || i > textEnd)) {
        i = afterQuotes(i) - 1;
      }
      bestInsideText = best;
      textEnd = i + 1;
    }
    // Empty cells around "1950 22" are padding, not its separator.
    separator = bestInsideText == SPACE || best == 0 ? (byte) ' ' : separatorsByRank[best];
    start = isSpaced() ? textStart : 0;
    end = isSpaced() ? textEnd : end;
    enter(0, start);
    return this;
  }

  /** Whether runs of spaces separate the fields, so that an empty one leaves no trace. */
  public boolean isSpaced() {
    return separator == ' ';
  }

  /** Names the line's separator, for a message. */
  public String separatorName() {
    return separator == '\t' ? "tabs" : "'" + (char) separator + "'";
  }

  /**
   * Whether the line starts with a number, whichever of its separators was meant. No header does.
   */
  public boolean startsWithNumber() {
    int wordEnd = start;
    while (wordEnd < end && (bytes[wordEnd] == '"' || ranks[bytes[wordEnd] & 0xFF] > 0)) {
      wordEnd++;
    }
    int wordStart = wordEnd;
    while (wordEnd < end && bytes[wordEnd] != '"' && ranks[bytes[wordEnd] & 0xFF] == 0) {
      wordEnd++;
    }
    field.set(line, line.text(), wordStart, wordEnd);
    // Most of a damaged number is still digits.
    return field.isWholeNumber() || field.digitsFrom(0) * 2 > field.length();
  }

  /** Whether a quote is still open at the end of the line. */
  public boolean hasOpenQuote() {
    return openQuote;
  }

  /** Counts the fields, up to the last that is not empty. */
  public int count() {
    int count = 0;
    for (int i = 0; has(i); i++) {
      count = get(i).length() > 0 ? i + 1 : count;
    }
    return count;
  }

  /** Whether the line has a field at {@code wanted}, counted from 0, if only an empty one. */
  public boolean has(int wanted) {
    if (wanted < index) {
      enter(0, start);
    }
    while (index < wanted && fieldEnd < end) {
      enter(index + 1, fieldEnd + 1);
    }
    return index == wanted;
  }

  /** Returns a field, which is empty if the line is too short. The next call reuses the object. */
  public Field get(int wanted) {
    return field.set(line, line.text(), has(wanted) ? fieldStart : fieldEnd, fieldEnd);
  }

  /** Returns a field and all that follows it, as one. */
  public Field from(int wanted) {
    return field.set(line, line.text(), has(wanted) ? fieldStart : end, end);
  }

  private void enter(int newIndex, int position) {
    int i = position;
    while (i < end && bytes[i] == ' ') {
      i++;
    }
    index = newIndex;
    fieldStart = i;
    if (i < end && bytes[i] == '"') {
      i = afterQuotes(i);
    }
    while (i < end && bytes[i] != separator) {
      i++;
    }
    fieldEnd = i;
  }

  private int skipSeparators(int position) {
    int i = position;
    while (i < end && ranks[bytes[i] & 0xFF] > 0) {
      i++;
    }
    return i;
  }

  /** Returns the position after the closing quote. Inside quotes, two quotes stand for one. */
  private int afterQuotes(int opening) {
    for (int i = opening + 1; i < end; i++) {
      if (bytes[i] == '"' && (++i == end || bytes[i] != '"')) {
        return i;
      }
    }
    openQuote = true;
    return end;
  }
}
