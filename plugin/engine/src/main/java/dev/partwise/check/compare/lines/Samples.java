package dev.partwise.check.compare.lines;

import dev.partwise.check.compare.sort.Entry;
import dev.partwise.protocol.wording.Raw;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Collects the lines to show in a diff. It counts all lines under numbered headings, but keeps only
 * the first lines of the first headings.
 */
final class Samples {
  static final int HEADINGS = 8;
  static final int LINES = 32;

  /**
   * A line with more bytes than this is truncated when it is added, to limit the memory that the
   * samples use.
   */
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

  /** The lines under one heading. */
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
   * Creates an empty collection.
   *
   * @param byKey whether to sort the lines by key instead of by line number. If order does not
   *     matter, only the key puts a line next to its changed version.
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

  /** Returns the number of lines under the headings that were not kept. */
  long elsewhere() {
    return total - headings.values().stream().mapToLong(Heading::count).sum();
  }
}
