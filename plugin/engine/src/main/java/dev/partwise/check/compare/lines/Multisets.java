package dev.partwise.check.compare.lines;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.compare.sort.Cursor;
import dev.partwise.check.compare.sort.Entry;
import dev.partwise.check.compare.sort.Sorter;
import dev.partwise.check.compare.text.RawLineReader;
import dev.partwise.check.compare.text.Source;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * The expected and the actual lines of a comparison that ignores order. Each line must occur
 * equally often in both outputs.
 */
final class Multisets implements Closeable {
  private final LineEquality equality;
  private final Sorter expected;
  private final Sorter actual;

  Multisets(LineEquality equality, Path spillFolder) {
    this.equality = equality;
    this.expected = new Sorter(spillFolder);
    this.actual = new Sorter(spillFolder);
  }

  void add(Group group, int origin) throws IOException {
    add(group.expected(), origin, expected);
    add(group.actual(), origin, actual);
  }

  void addExpected(Entry entry) throws IOException {
    expected.add(entry);
  }

  void addActual(Entry entry) throws IOException {
    actual.add(entry);
  }

  /**
   * Matches the expected lines with the actual lines, and reports each line to {@code pairs} as
   * paired, missing or extra. This method may only be called once.
   */
  void pair(Pairs pairs) throws IOException {
    if (equality.isLoose()) {
      Rematch rematch = new Rematch(equality, pairs);
      merge(rematch);
      rematch.finish();
    } else {
      merge(pairs);
    }
  }

  @Override
  public void close() throws IOException {
    try (actual) {
      expected.close();
    }
  }

  private void add(List<Source> sources, int origin, Sorter side) throws IOException {
    try (RawLineReader lines = new RawLineReader(sources)) {
      for (String line; (line = lines.next()) != null; ) {
        side.add(new Entry(equality.sortKey(line), line, origin, lines.number()));
      }
    }
  }

  private void merge(Pairs pairs) throws IOException {
    Cursor left = expected.sorted();
    Cursor right = actual.sorted();
    Entry wanted = left.next();
    Entry found = right.next();
    while (wanted != null || found != null) {
      if (wanted != null && found != null && equality.alike(wanted, found)) {
        pairs.paired(wanted, found);
        wanted = left.next();
        found = right.next();
      } else if (wanted != null && (found == null || wanted.compareTo(found) < 0)) {
        pairs.missing(wanted);
        wanted = left.next();
      } else {
        pairs.extra(requireNonNull(found));
        found = right.next();
      }
    }
  }
}
