package dev.partwise.job;

/** The whole numbers from {@code min} to {@code max}, both included. */
public record Range(long min, long max) {
  public static final Range AT_LEAST_ONE = new Range(1, Long.MAX_VALUE);

  /**
   * Parses {@code 3}, {@code 1..}, {@code ..5} or {@code 2..4}.
   *
   * @throws IllegalArgumentException if the text has none of these forms, or the range is empty
   */
  public static Range parse(String text) {
    int dots = text.indexOf("..");
    String from = (dots < 0 ? text : text.substring(0, dots)).strip();
    String to = (dots < 0 ? text : text.substring(dots + 2)).strip();
    Range range =
        new Range(
            from.isEmpty() ? Long.MIN_VALUE : Long.parseLong(from),
            to.isEmpty() ? Long.MAX_VALUE : Long.parseLong(to));
    if (range.min > range.max || (from.isEmpty() && to.isEmpty())) {
      throw new IllegalArgumentException(text);
    }
    return range;
  }

  public boolean contains(long value) {
    return min <= value && value <= max;
  }

  /** Returns the range in words, such as {@code at least 3}. */
  @Override
  public String toString() {
    if (min == max) {
      return Long.toString(min);
    }
    if (max == Long.MAX_VALUE) {
      return "at least " + min;
    }
    return min == Long.MIN_VALUE ? "at most " + max : min + " to " + max;
  }
}
