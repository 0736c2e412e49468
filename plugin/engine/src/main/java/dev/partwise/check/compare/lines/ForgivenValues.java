package dev.partwise.check.compare.lines;

/**
 * Counts the pairs of lines that only match because a difference in their {@linkplain
 * MaskedLine#restated restated hidden values} is ignored.
 */
final class ForgivenValues {
  private final LineEquality equality;
  private long lines;

  ForgivenValues(LineEquality equality) {
    this.equality = equality;
  }

  /**
   * Returns whether two lines match, and counts them if a difference in their restated hidden
   * values had to be ignored.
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
