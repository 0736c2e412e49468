package dev.partwise.check.compare.sort;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Iterates over sorted lines, in ascending order. */
@FunctionalInterface
public interface Cursor {
  /** Returns the next entry, or null after the last. */
  @Nullable Entry next() throws IOException;
}
