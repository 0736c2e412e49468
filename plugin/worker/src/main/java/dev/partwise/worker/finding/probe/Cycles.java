package dev.partwise.worker.finding.probe;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Searches for keys that a comparator orders in a cycle, such as a before b, b before c, and c
 * before a.
 */
final class Cycles {
  private static final int MOST_KEYS = 40;

  /**
   * How many times the keys of a cycle are compared again before the cycle is reported. This avoids
   * reporting a comparator that answers randomly on purpose, to shuffle the records.
   */
  private static final int REPEATS = 20;

  private Cycles() {}

  /**
   * Returns keys that form a cycle: each sorts before the next, and the last sorts before the
   * first. Returns an empty list if no cycle is found.
   */
  static <K> List<K> find(List<K> sorted, Comparator<K> order) {
    List<K> keys = spread(List.copyOf(new LinkedHashSet<>(sorted)), MOST_KEYS);
    for (int first = 0; first < keys.size(); first++) {
      for (int last = first + 1; last < keys.size(); last++) {
        // Every cycle contains a pair of keys that the comparator orders differently than the
        // list does. So start the search only from such pairs.
        if (precedes(keys.get(last), keys.get(first), order)) {
          List<K> cycle = path(keys, keys.get(first), keys.get(last), order);
          if (!cycle.isEmpty()) {
            return repeats(cycle, order) ? cycle : List.of();
          }
        }
      }
    }
    return List.of();
  }

  /** Returns at most {@code most} items, evenly spaced over the list. */
  private static <K> List<K> spread(List<K> all, int most) {
    List<K> some = new ArrayList<>();
    int count = Math.min(most, all.size());
    for (int i = 0; i < count; i++) {
      some.add(all.get(i * all.size() / count));
    }
    return some;
  }

  private static <K> List<K> path(List<K> keys, K from, K to, Comparator<K> order) {
    Set<K> reached = new HashSet<>(List.of(from));
    Deque<List<K>> paths = new ArrayDeque<>(List.of(List.of(from)));
    while (!paths.isEmpty()) {
      List<K> path = paths.remove();
      for (K key : keys) {
        if (!reached.contains(key) && precedes(path.get(path.size() - 1), key, order)) {
          List<K> longer = new ArrayList<>(path);
          longer.add(key);
          if (key.equals(to)) {
            return longer;
          }
          reached.add(key);
          paths.add(longer);
        }
      }
    }
    return List.of();
  }

  private static <K> boolean repeats(List<K> cycle, Comparator<K> order) {
    for (int i = 0; i < REPEATS * cycle.size(); i++) {
      if (!precedes(cycle.get(i % cycle.size()), cycle.get((i + 1) % cycle.size()), order)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether {@code left} sorts before {@code right}. Both directions must agree, because some
   * comparators return the same sign in both directions for equal keys.
   */
  private static <K> boolean precedes(K left, K right, Comparator<K> order) {
    return order.compare(right, left) > 0 && order.compare(left, right) < 0;
  }
}
