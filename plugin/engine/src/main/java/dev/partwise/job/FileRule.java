package dev.partwise.job;

import dev.partwise.protocol.files.Glob;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A {@code <file>} element: the assertions on the output files that match {@code path}. */
public record FileRule(
    Glob path,
    @Nullable Range count,
    @Nullable Range lines,
    @Nullable Pattern everyLine,
    @Nullable Pattern noLine,
    @Nullable Pattern someLine,
    @Nullable KeyOrder sorted) {

  /** How {@code <sorted>} compares keys: by their bytes, or as numbers. */
  public enum KeyOrder {
    BYTES,
    NUMERIC
  }

  FileRule forAnyInput() {
    return new FileRule(path, null, null, everyLine, noLine, null, sorted);
  }

  boolean readsContent() {
    return lines != null
        || everyLine != null
        || noLine != null
        || someLine != null
        || sorted != null;
  }

  /**
   * Whether this rule requires a number of files or lines, beyond the default of at least one file.
   */
  boolean counts() {
    return lines != null || (count != null && (count.min() > 1 || count.max() < Long.MAX_VALUE));
  }
}
