package dev.partwise.check;

import dev.partwise.check.compare.Pairing;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.compare.text.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * A file of the output or of {@code expected/}, as reports list it.
 *
 * @param actual null if the job did not write it
 * @param expected null if {@code expected/} does not hold it, or was not compared
 * @param differs whether it was compared, and is not as expected
 */
public record FileRow(
    String name, @Nullable Size actual, @Nullable Size expected, boolean differs) {

  /** How large a file is: in lines, or in bytes if it is binary or was not read. */
  public record Size(long amount, boolean inLines) {}

  static FileRow of(ScannedFile file) {
    return new FileRow(file.name(), size(file), null, false);
  }

  static FileRow of(Pairing pairing) {
    ScannedFile actual = pairing.actual();
    TextFile stored = pairing.expected();
    Size expected = null;
    if (stored != null) {
      boolean binary = stored.binary() && (actual == null || actual.binary());
      expected = new Size(binary ? stored.bytes() : stored.lines(), !binary);
    }
    return new FileRow(
        pairing.name(), actual == null ? null : size(actual), expected, !pairing.same());
  }

  private static Size size(ScannedFile file) {
    return file.text() == null || file.binary()
        ? new Size(file.file().bytes(), false)
        : new Size(file.text().lines(), true);
  }
}
