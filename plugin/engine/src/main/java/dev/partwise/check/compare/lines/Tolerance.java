package dev.partwise.check.compare.lines;

import dev.partwise.protocol.wording.Raw;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compares lines whose numbers may differ by up to the job's {@code <tolerance>}. */
final class Tolerance {
  /**
   * Matches a number, but not the digits in a word such as {@code user17}. The limits on its length
   * keep the arithmetic fast.
   */
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?<![\\p{Alnum}_.])[-+]?(?:\\d{1,400}+(?:\\.\\d{1,400}+)?+|\\.\\d{1,400}+)"
              + "(?:[eE][-+]?\\d{1,3}+)?+(?!\\.?\\d)");

  private static final int LEADING_NUMBERS = 8;

  /**
   * To sort lines, {@link #sortKey} puts each number into a coarse bucket. This offset moves the
   * bucket boundaries away from round numbers, so that 0.9999 and 1.0001 land in the same bucket.
   */
  private static final double CELL_OFFSET = 0.382;

  private final BigDecimal limit;
  private final double roughLimit;

  Tolerance(BigDecimal limit) {
    this.limit = limit;
    this.roughLimit = limit.doubleValue();
  }

  /**
   * Whether two lines have the same text around their numbers, and each pair of numbers differs by
   * no more than the tolerance.
   */
  boolean alike(String first, String second) {
    return firstDifference(first, second) < 0;
  }

  /**
   * Returns the index in the first line at which the two lines differ by more than the tolerance,
   * or -1 if they match.
   */
  int firstDifference(String first, String second) {
    Matcher a = NUMBER.matcher(first);
    Matcher b = NUMBER.matcher(second);
    int afterA = 0;
    int afterB = 0;
    while (a.find() && b.find()) {
      int gap = a.start() - afterA;
      if (gap != b.start() - afterB || !first.regionMatches(afterA, second, afterB, gap)) {
        break;
      }
      if (!close(a.group(), b.group())) {
        return a.start();
      }
      afterA = a.end();
      afterB = b.end();
    }
    int inRest = Raw.mismatch(first.substring(afterA), second.substring(afterB));
    return inRest < 0 ? -1 : afterA + inRest;
  }

  /**
   * Returns a key that sorts matching lines close together. It consists of the text around the
   * numbers, then each number rounded coarsely, then the exact numbers. The coarse values come
   * first so that a tiny rounding error in one column does not decide the order when the next
   * column really differs.
   */
  String sortKey(String line) {
    StringBuilder shape = new StringBuilder();
    double[] numbers = split(line, shape);
    StringBuilder key = new StringBuilder(Raw.fingerprint(shape.toString())).append('\n');
    if (roughLimit > 0) {
      for (double number : numbers) {
        appendSortable(key, Math.floor(number / (2 * roughLimit) + CELL_OFFSET));
      }
    }
    for (double number : numbers) {
      appendSortable(key, number);
    }
    // Append the line itself as a tie-breaker. Lines may differ only in a later number, or
    // beyond the precision of a double.
    return key.append(line, 0, Math.min(line.length(), 1024)).toString();
  }

  /**
   * Whether {@code text} is a number that differs from some number in the line by no more than the
   * tolerance.
   */
  boolean isCloseToANumberIn(String line, String text) {
    return NUMBER.matcher(text).matches()
        && NUMBER.matcher(line).results().anyMatch(number -> close(number.group(), text));
  }

  /** Replaces each number in the text with a zero. */
  static String withoutNumbers(String text) {
    return NUMBER.matcher(text).replaceAll("0");
  }

  static double[] leadingNumbers(String line) {
    return split(line, new StringBuilder());
  }

  /**
   * Returns the first few numbers of a line, and appends the line to {@code shape} with each number
   * replaced by a zero.
   */
  private static double[] split(String line, StringBuilder shape) {
    double[] numbers = new double[LEADING_NUMBERS];
    int count = 0;
    int after = 0;
    for (Matcher matcher = NUMBER.matcher(line); matcher.find(); after = matcher.end()) {
      shape.append(line, after, matcher.start()).append('0');
      if (count < numbers.length) {
        numbers[count++] = Double.parseDouble(matcher.group());
      }
    }
    shape.append(line, after, line.length());
    return Arrays.copyOf(numbers, count);
  }

  /**
   * A quick test on the first few numbers of two lines. It may accept lines that differ, but never
   * rejects lines that match.
   */
  boolean mayBeAlike(double[] first, double[] second) {
    for (int i = 0; i < Math.min(first.length, second.length); i++) {
      if (Math.abs(first[i] - second[i]) > 1.01 * roughLimit + 4 * Math.ulp(first[i])) {
        return false;
      }
    }
    return true;
  }

  private boolean close(String first, String second) {
    return first.equals(second)
        || new BigDecimal(first).subtract(new BigDecimal(second)).abs().compareTo(limit) <= 0;
  }

  private static void appendSortable(StringBuilder key, double number) {
    long bits = Double.doubleToLongBits(number + 0.0);
    bits ^= bits < 0 ? -1L : Long.MIN_VALUE;
    for (int shift = Long.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
      key.append((char) ((bits >>> shift) & 0xFF));
    }
  }
}
