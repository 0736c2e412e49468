package dev.partwise.check.compare.lines;

import dev.partwise.check.compare.sort.Entry;
import java.io.IOException;

/**
 * A callback that is told, for each expected or actual line of a comparison, whether the other
 * output has a matching line.
 */
interface Pairs {
  void paired(Entry expected, Entry actual) throws IOException;

  void missing(Entry expected) throws IOException;

  void extra(Entry actual) throws IOException;
}
