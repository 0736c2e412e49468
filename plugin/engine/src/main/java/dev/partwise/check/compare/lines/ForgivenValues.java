package dev.partwise.check.compare.lines;

/**
 * Counts the pairs of lines that match only because an exact value was ignored. A decoded record
 * may have such a value appended to its text, for example the unrounded form of a number. The count
 * is shown to the user in a note.
 */
final class ForgivenValues {
  private final LineEquality equality;
  private long lines;

  ForgivenValues(LineEquality equality) {
    this.equality = equality;
  }

  /**
   * Returns whether two lines match. Also counts the pair if it matches only because a difference
   * in an exact value stored after the text, such as an unrounded number, was ignored.
   */
  boolean compare(String first, String second) {
    LineEquality.Match match = equality.match(first, second);
    lines += match == LineEquality.Match.ALIKE_BUT_FOR_RESTATED_VALUES ? 1 : 0;
    return match != LineEquality.Match.DIFFERENT;
  }

  long lines() {
    return lines;
  }
}
