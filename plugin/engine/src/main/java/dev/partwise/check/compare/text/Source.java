package dev.partwise.check.compare.text;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.HiddenValues;
import java.util.List;

/**
 * A file, and how its lines are read.
 *
 * @param restoresCr whether a last line without a line break is read as if it had CRLF
 * @param dropsHidden whether its lines are read without their {@link HiddenValues}
 * @param form what has to be the same on the other side of a comparison, besides the lines
 */
public record Source(
    TextFile file,
    boolean skipsBom,
    boolean dropsCr,
    boolean restoresCr,
    boolean dropsHidden,
    List<String> form) {

  /** Takes a file of the output, with all that tells it from another. */
  public static Source exact(TextFile file, List<String> form) {
    return new Source(file, false, false, false, false, form);
  }

  /** Takes a file of the output as rules see it: its lines, and nothing that those hide. */
  public static Source shown(ScannedFile file) {
    return new Source(
        requireNonNull(file.text()), false, false, false, !file.types().isEmpty(), List.of());
  }

  /** Takes text whose line ends do not matter. */
  public static Source ofText(TextFile file) {
    return new Source(file, false, true, false, false, List.of());
  }

  /**
   * Takes an expected file without what git or an editor may have added. What the job itself wrote
   * in {@code actual} is content, and stays.
   */
  public static Source forgiving(TextFile file, List<String> form, List<Source> actual) {
    boolean bom = file.bom();
    boolean crlf = file.crlf();
    boolean endsInCrlf = false;
    for (Source source : actual) {
      bom &= !source.file.bom();
      crlf &= !source.file.crlf();
      endsInCrlf |= source.file.ending().equals("\r\n");
    }
    return new Source(file, bom, crlf, endsInCrlf, false, form);
  }

  public Source withoutHidden() {
    return new Source(file, skipsBom, dropsCr, restoresCr, true, form);
  }

  public long lines() {
    return skipsBom && file.bytes() == TextFile.BOM.length() ? 0 : file.lines();
  }
}
