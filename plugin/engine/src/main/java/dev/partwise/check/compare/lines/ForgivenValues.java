package dev.partwise.check.compare.lines;

/**
 * Counts the pairs of lines that were accepted as equal although they differ in an exact value that
 * is stored after their text, such as the unrounded form of a rounded number. The user is told this
 * count in a note.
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
