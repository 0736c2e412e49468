package dev.partwise.check.compare;

import dev.partwise.check.compare.lines.Group;
import dev.partwise.check.compare.text.RawLineReader;
import dev.partwise.check.compare.text.Source;
import dev.partwise.protocol.wording.Raw;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Detects whether the decimal numbers in two outputs differ only by rounding, as when a sum is
 * added up in another order.
 */
final class Rounding {
  /**
   * The relative error that is accepted for a sum of doubles that was added up in another order.
   */
  static final double OF_DOUBLES = 1e-11;

  static final double OF_FLOATS = 1e-5;

  private static final Pattern FRACTION =
      Pattern.compile("(?<![\\w.])-?\\d{1,40}\\.\\d{1,40}([eE]-?\\d{1,3})?(?![\\w.])");
  private static final double NEAR_ZERO = 1e-13;
  private static final List<String> TOLERANCES = List.of("1e-9", "1e-6", "1e-4", "1e-2");

  /**
   * Outputs larger than this are not examined for rounding errors, because all their numbers would
   * be sorted in memory.
   */
  private static final long MOST_BYTES = 32 << 20;

  private Rounding() {}

  /**
   * Returns a {@code <tolerance>} value that covers all differences between the expected and the
   * actual numbers. Returns empty if no number differs, or if a difference is too large.
   *
   * @param share the largest difference that counts as rounding, relative to the number's value
   */
  static Optional<String> tolerance(List<Group> groups, List<Pattern> masks, double share)
      throws IOException {
    List<Source> expected = groups.stream().flatMap(group -> group.expected().stream()).toList();
    List<Source> actual = groups.stream().flatMap(group -> group.actual().stream()).toList();
    if (Stream.concat(expected.stream(), actual.stream())
            .mapToLong(source -> source.file().bytes())
            .sum()
        > MOST_BYTES) {
      return Optional.empty();
    }
    double[] wanted = fractionsIn(expected, masks);
    double[] found = fractionsIn(actual, masks);
    double largest = 0;
    for (int i = 0; i < wanted.length && wanted.length == found.length; i++) {
      double distance = Math.abs(wanted[i] - found[i]);
      double size = Math.max(Math.abs(wanted[i]), Math.abs(found[i]));
      if (distance > size * share && !(isOnlyError(wanted[i]) && isOnlyError(found[i]))) {
        return Optional.empty();
      }
      largest = Math.max(largest, distance);
    }
    double needed = 10 * largest;
    return TOLERANCES.stream()
        .filter(tolerance -> needed > 0 && needed <= Double.parseDouble(tolerance))
        .findFirst();
  }

  /**
   * Whether a number looks like pure rounding error. A sum that should be 0 often ends up as a tiny
   * value with only a few significant bits.
   */
  private static boolean isOnlyError(double number) {
    return Math.abs(number) < NEAR_ZERO
        || (Math.abs(number) < 1e-6
            && Long.numberOfTrailingZeros(Double.doubleToLongBits(number)) > Integer.SIZE);
  }

  private static double[] fractionsIn(List<Source> files, List<Pattern> masks) throws IOException {
    DoubleStream.Builder fractions = DoubleStream.builder();
    try (RawLineReader lines = new RawLineReader(files)) {
      for (String line; (line = lines.next()) != null; ) {
        String rest = Raw.text(line);
        for (Pattern mask : masks) {
          rest = mask.matcher(rest).replaceAll("");
        }
        FRACTION
            .matcher(rest)
            .results()
            .forEach(number -> fractions.add(Double.parseDouble(number.group())));
      }
    }
    return fractions.build().sorted().toArray();
  }
}
