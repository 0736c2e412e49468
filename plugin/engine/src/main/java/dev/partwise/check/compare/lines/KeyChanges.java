package dev.partwise.check.compare.lines;

import dev.partwise.check.compare.sort.Cursor;
import dev.partwise.check.compare.sort.Entry;
import dev.partwise.check.compare.sort.Sorter;
import dev.partwise.protocol.wording.Raw;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Counts the keys that are in only one of two outputs, and the keys that are in both but have
 * different lines. Files and the order of lines are ignored.
 */
public record KeyChanges(long onlyInReference, long onlyInOutput, long changed) {
  private static final int PAIRED = 1;
  private static final int MISSING = 2;
  private static final int EXTRA = 4;

  public boolean none() {
    return onlyInReference + onlyInOutput + changed == 0;
  }

  static KeyChanges of(List<Group> groups, LineEquality equality, boolean json, Path spillFolder)
      throws IOException {
    try (Multisets lines = new Multisets(equality, spillFolder);
        Sorter keys = new Sorter(spillFolder)) {
      for (Group group : groups) {
        lines.add(group, 0);
      }
      lines.pair(
          new Pairs() {
            private String lastKey = "";
            private int lastKind;

            @Override
            public void paired(Entry expected, Entry actual) throws IOException {
              add(actual, PAIRED);
            }

            @Override
            public void missing(Entry expected) throws IOException {
              add(expected, MISSING);
            }

            @Override
            public void extra(Entry actual) throws IOException {
              add(actual, EXTRA);
            }

            private void add(Entry line, int kind) throws IOException {
              String key = Raw.fingerprint(Raw.key(equality.masked(line.line()), json));
              if (kind != lastKind || !key.equals(lastKey)) {
                keys.add(new Entry(key, key, kind, 0));
              }
              lastKey = key;
              lastKind = kind;
            }
          });
      return count(keys.sorted());
    }
  }

  private static KeyChanges count(Cursor keys) throws IOException {
    long[] byKinds = new long[(PAIRED | MISSING | EXTRA) + 1];
    for (Entry next = keys.next(); next != null; ) {
      String key = next.key();
      int kinds = 0;
      for (; next != null && next.key().equals(key); next = keys.next()) {
        kinds |= next.origin();
      }
      byKinds[kinds]++;
    }
    long all = LongStream.of(byKinds).sum();
    return new KeyChanges(
        byKinds[MISSING],
        byKinds[EXTRA],
        all - byKinds[PAIRED] - byKinds[MISSING] - byKinds[EXTRA]);
  }
}
