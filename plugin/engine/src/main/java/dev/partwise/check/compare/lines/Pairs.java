package dev.partwise.check.compare.lines;

import dev.partwise.check.compare.sort.Entry;
import java.io.IOException;

/** Hears how the lines of two multisets pair up. */
interface Pairs {
  void paired(Entry expected, Entry actual) throws IOException;

  void missing(Entry expected) throws IOException;

  void extra(Entry actual) throws IOException;
}
