package dev.partwise.check.compare.lines;

import dev.partwise.check.compare.sort.Entry;
import java.io.IOException;

/**
 * A callback that is told, for each line of a comparison, whether the line has a match on the other
 * side.
 */
interface Pairs {
  void paired(Entry expected, Entry actual) throws IOException;

  void missing(Entry expected) throws IOException;

  void extra(Entry actual) throws IOException;
}
