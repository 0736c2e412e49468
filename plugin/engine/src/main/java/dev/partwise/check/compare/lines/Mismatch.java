package dev.partwise.check.compare.lines;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.check.compare.text.RawLineReader;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.wording.Raw;
import java.io.IOException;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The first line at which two sequences of lines differ. A null line means that its sequence has
 * ended.
 */
record Mismatch(long number, @Nullable String expected, @Nullable String actual) {

  /**
   * Returns the first line at which a group's expected and actual files differ, or null if all
   * lines match.
   */
  static @Nullable Mismatch first(Group group, BiPredicate<String, String> alike)
      throws IOException {
    try (RawLineReader expected = new RawLineReader(group.expected());
        RawLineReader actual = new RawLineReader(group.actual())) {
      for (long number = 1; ; number++) {
        String wanted = expected.next();
        String found = actual.next();
        if (wanted == null && found == null) {
          return null;
        }
        if (wanted == null || found == null || !alike.test(wanted, found)) {
          return new Mismatch(number, wanted, found);
        }
      }
    }
  }

  /**
   * Whether one of the two lines is so long that the usual diff would truncate it, and so might not
   * show the difference.
   */
  boolean inLongLines() {
    return expected != null
        && actual != null
        && Math.max(expected.length(), actual.length()) > Samples.KEPT_BYTES;
  }

  /** Shows both lines around their first different byte. */
  List<Detail> show(LineEquality equality) {
    String wanted = requireNonNullElse(expected, "");
    String found = requireNonNullElse(actual, "");

    return List.of(
        new Detail.Changed(
            false, number, equality.excerpt(wanted, found), Detail.keyOf(Raw.start(wanted))),
        new Detail.Changed(
            true, number, equality.excerpt(found, wanted), Detail.keyOf(Raw.start(found))));
  }
}
