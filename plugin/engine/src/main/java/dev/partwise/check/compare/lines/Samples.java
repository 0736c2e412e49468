package dev.partwise.check.compare.lines;

import dev.partwise.check.compare.sort.Entry;
import dev.partwise.protocol.wording.Raw;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** Counts lines under numbered headings, and keeps the first lines of the first headings. */
final class Samples {
  static final int HEADINGS = 8;
  static final int LINES = 32;

  /** A longer line is cut at once, so that all samples together stay small. */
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

  /** A raw line; {@code extra} if it is from the output, not from the expected side. */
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

  /** Where order is free, only their keys bring a line and its changed form together. */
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

  /** Returns how many lines are under headings that were not kept. */
  long elsewhere() {
    return total - headings.values().stream().mapToLong(Heading::count).sum();
  }
}
