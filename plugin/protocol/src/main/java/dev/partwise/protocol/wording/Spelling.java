package dev.partwise.protocol.wording;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Suggests the intended name for a misspelt one. */
public final class Spelling {
  private Spelling() {}

  /** Returns the known names that are a few edits away from {@code name}, the nearest first. */
  public static List<String> near(String name, Collection<String> known) {
    int limit = Math.min(3, Math.max(2, name.length() / 4));
    return known.stream()
        .filter(candidate -> distance(name, candidate) <= limit)
        .sorted(Comparator.comparingInt(candidate -> distance(name, candidate)))
        .toList();
  }

  /** Returns the known name that is most similar to {@code name}, however different it is. */
  public static String nearest(String name, Collection<String> known) {
    return Collections.min(known, Comparator.comparingInt(candidate -> distance(name, candidate)));
  }

  /**
   * Returns a message that suggests the most similar known name, if one is close, and lists all
   * known names.
   */
  public static String advice(String name, Collection<String> known) {
    String all = "Known: " + String.join(", ", known) + ".";
    List<String> near = near(name, known);
    return near.isEmpty() ? all : "Did you mean " + near.get(0) + "? " + all;
  }

  private static int distance(String first, String second) {
    String from = first.toLowerCase(Locale.ROOT);
    String to = second.toLowerCase(Locale.ROOT);
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 1; i <= from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j <= to.length(); j++) {
        int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
