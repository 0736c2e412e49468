package dev.partwise.check.compare.lines;

import dev.partwise.check.compare.sort.Entry;
import dev.partwise.protocol.wording.Raw;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Collects the differing lines to show in a diff, in one section for each file. It counts every
 * line, but keeps only the first few lines of the first few sections, so that memory use stays
 * small.
 */
final class Samples {
  static final int HEADINGS = 8;
  static final int LINES = 32;

  /** A line with more bytes than this is truncated when it is added, to limit memory use. */
  static final int KEPT_BYTES = 64 << 10;

  private static final Comparator<Sample> IN_FILE_ORDER =
      Comparator.comparingLong(Sample::number).thenComparing(Sample::extra);
  private static final Comparator<Sample> BY_KEY =
      Comparator.comparing(Sample::key)
          .thenComparing(Sample::extra)
          .thenComparingLong(Sample::number);
  private static final int KEY_LIMIT = 160;

  private final boolean byKey;
  private final TreeMap<Long, Heading> headings = new TreeMap<>();
  private long total;

  /**
   * One line of a diff. {@code extra} is true for a line of the output, and false for an expected
   * line.
   */
  record Sample(String key, long number, boolean extra, String line, boolean cut) {}

  /**
   * One section of a diff, which usually covers one file. It counts the missing and the unexpected
   * lines, and keeps the first few of them.
   */
  static final class Heading {
    final NavigableSet<Sample> first;
    long missing;
    long extra;

    Heading(Comparator<Sample> order) {
      first = new TreeSet<>(order);
    }

    long count() {
      return missing + extra;
    }
  }

  /**
   * Creates an empty collection of differing lines.
   *
   * @param byKey whether to sort the lines by their record key instead of by line number. In
   *     unordered output, this shows a line next to its changed version.
   */
  Samples(boolean byKey) {
    this.byKey = byKey;
  }

  void add(long key, Entry entry, boolean extra) {
    total++;
    if (headings.size() == HEADINGS && key > headings.lastKey()) {
      return;
    }
    Heading heading =
        headings.computeIfAbsent(key, unused -> new Heading(byKey ? BY_KEY : IN_FILE_ORDER));
    if (headings.size() > HEADINGS) {
      headings.pollLastEntry();
    }
    if (extra) {
      heading.extra++;
    } else {
      heading.missing++;
    }
    Sample place = new Sample(byKey ? keyOf(entry.line()) : "", entry.number(), extra, "", false);
    if (heading.first.size() < LINES || heading.first.higher(place) != null) {
      boolean cut = entry.line().length() > KEPT_BYTES;
      heading.first.add(
          new Sample(
              place.key(),
              place.number(),
              extra,
              cut ? Raw.excerpt(entry.line()) : entry.line(),
              cut));
      if (heading.first.size() > LINES) {
        heading.first.pollLast();
      }
    }
  }

  private static String keyOf(String line) {
    int tab = line.indexOf('\t');
    return line.substring(0, Math.min(KEY_LIMIT, tab < 0 ? line.length() : tab));
  }

  SortedMap<Long, Heading> headings() {
    return headings;
  }

  /**
   * Returns the number of differing lines that belong to files beyond the first few, which the diff
   * does not list.
   */
  long elsewhere() {
    return total - headings.values().stream().mapToLong(Heading::count).sum();
  }
}
