package dev.partwise.check.text;

import java.util.List;

/**
 * A file, and how its lines are read.
 *
 * @param restoresCr whether a last line without a line break is read as if it had CRLF
 */
public record Source(TextFile file, boolean skipsBom, boolean dropsCr, boolean restoresCr) {

  /** Takes a file as it is. */
  public static Source exact(TextFile file) {
    return new Source(file, false, false, false);
  }

  /**
   * Takes an expected file without what git or an editor may have added. What the job itself wrote
   * in {@code actual} is content, and stays.
   */
  public static Source forgiving(TextFile file, List<Source> actual) {
    boolean bom = file.bom();
    boolean crlf = file.crlf();
    boolean endsInCrlf = false;
    for (Source source : actual) {
      bom &= !source.file.bom();
      crlf &= !source.file.crlf();
      endsInCrlf |= source.file.ending().equals("\r\n");
    }
    return new Source(file, bom, crlf, endsInCrlf);
  }

  public long lines() {
    return skipsBom && file.bytes() == TextFile.BOM.length() ? 0 : file.lines();
  }
}
