package dev.partwise.check;

import dev.partwise.check.compare.Pairing;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.compare.text.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * One row in a report's table of files, for a file of the output or of {@code expected/}.
 *
 * @param actual the size in the output, or null if the job did not write the file
 * @param expected the size in {@code expected/}, or null if the file is not there or nothing was
 *     compared
 * @param differs whether the file was compared and differs from the expected file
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
