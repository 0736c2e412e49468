package dev.partwise.job;

import dev.partwise.protocol.files.Glob;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A {@code <file>} element: what must hold for the files that match {@code path}. */
public record FileRule(
    Glob path,
    @Nullable Range count,
    @Nullable Range lines,
    @Nullable Pattern everyLine,
    @Nullable Pattern noLine,
    @Nullable Pattern someLine,
    @Nullable KeyOrder sorted) {

  /** How the keys of a sorted file ascend. */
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

  /** Whether it asks for a number of files or lines, beyond there being a file. */
  boolean counts() {
    return lines != null || (count != null && (count.min() > 1 || count.max() < Long.MAX_VALUE));
  }
}
