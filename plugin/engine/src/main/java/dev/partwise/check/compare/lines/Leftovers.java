package dev.partwise.check.compare.lines;

import dev.partwise.check.compare.sort.Entry;
import dev.partwise.protocol.HiddenValues;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Counts the lines that have no match in the other output. It can also collect them, so that they
 * can be looked for in other files afterwards.
 */
final class Leftovers implements Pairs {
  private final @Nullable Multisets next;
  private final ForgivenValues forgiven;
  private long count;

  Leftovers(@Nullable Multisets next, ForgivenValues forgiven) {
    this.next = next;
    this.forgiven = forgiven;
  }

  boolean none() {
    return count == 0;
  }

  @Override
  public void paired(Entry expected, Entry actual) {
    if (expected.line().contains(HiddenValues.MARK) || actual.line().contains(HiddenValues.MARK)) {
      forgiven.compare(expected.line(), actual.line());
    }
  }

  @Override
  public void missing(Entry expected) throws IOException {
    count++;
    if (next != null) {
      next.addExpected(expected);
    }
  }

  @Override
  public void extra(Entry actual) throws IOException {
    count++;
    if (next != null) {
      next.addActual(actual);
    }
  }
}
