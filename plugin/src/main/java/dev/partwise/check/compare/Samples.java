package dev.partwise.check.compare;

import dev.partwise.check.sort.Entry;
import dev.partwise.check.text.Raw;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** Counts lines under numbered headings, and keeps the first lines of the first headings. */
final class Samples {
  static final int HEADINGS = 8;
  static final int LINES = 32;

  private static final Comparator<Sample> IN_FILE_ORDER =
      Comparator.comparingLong(Sample::number).thenComparing(Sample::extra);

  private final TreeMap<Long, Heading> headings = new TreeMap<>();
  private long total;

  /** A line, cut to size; {@code extra} if it is from the output, not from the expected side. */
  record Sample(long number, boolean extra, String text) {}

  /** The lines under one heading. */
  static final class Heading {
    final NavigableSet<Sample> first = new TreeSet<>(IN_FILE_ORDER);
    long missing;
    long extra;

    long count() {
      return missing + extra;
    }
  }

  void add(long key, Entry entry, boolean extra) {
    total++;
    if (headings.size() == HEADINGS && key > headings.lastKey()) {
      return;
    }
    Heading heading = headings.computeIfAbsent(key, unused -> new Heading());
    if (headings.size() > HEADINGS) {
      headings.pollLastEntry();
    }
    if (extra) {
      heading.extra++;
    } else {
      heading.missing++;
    }
    if (heading.first.size() < LINES || entry.number() <= heading.first.last().number()) {
      heading.first.add(new Sample(entry.number(), extra, Raw.excerpt(entry.line())));
      if (heading.first.size() > LINES) {
        heading.first.pollLast();
      }
    }
  }

  SortedMap<Long, Heading> headings() {
    return headings;
  }

  /** Returns how many lines are under headings that were not kept. */
  long elsewhere() {
    return total - headings.values().stream().mapToLong(Heading::count).sum();
  }
}
