package dev.partwise.check.text;

import java.util.List;

/** A file, and what is left out when its lines are read. */
public record Source(TextFile file, boolean skipsBom, boolean dropsCr) {

  /** Takes a file as it is. */
  public static Source exact(TextFile file) {
    return new Source(file, false, false);
  }

  /**
   * Takes an expected file without what git or an editor may have added. What the job itself wrote
   * in {@code actual} is content, and stays.
   */
  public static Source forgiving(TextFile file, List<Source> actual) {
    boolean bom = file.bom();
    boolean crlf = file.crlf();
    for (Source source : actual) {
      bom &= !source.file.bom();
      crlf &= !source.file.crlf();
    }
    return new Source(file, bom, crlf);
  }

  public long lines() {
    return skipsBom && file.bytes() == TextFile.BOM.length() ? 0 : file.lines();
  }
}
