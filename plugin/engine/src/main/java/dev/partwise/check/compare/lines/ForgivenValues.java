package dev.partwise.check.compare.lines;

/** Counts the pairs of lines that are only alike because their restated values are forgiven. */
final class ForgivenValues {
  private final LineEquality equality;
  private long lines;

  ForgivenValues(LineEquality equality) {
    this.equality = equality;
  }

  /** Returns whether two lines are alike, and counts them if they are only just so. */
  boolean compare(String first, String second) {
    LineEquality.Match match = equality.match(first, second);
    lines += match == LineEquality.Match.ALIKE_BUT_FOR_RESTATED_VALUES ? 1 : 0;
    return match != LineEquality.Match.DIFFERENT;
  }

  long lines() {
    return lines;
  }
}
