package dev.partwise.worker.finding.probe;

import java.util.ArrayList;
import java.util.List;

/**
 * Collects the places where a reducer or combiner reached the end of a key's values more than once.
 * {@link ValuesReadTwice} examines them.
 */
public final class ValuePasses {
  private static final int MOST_GROUPS = 20;

  /**
   * A key, with a stack trace for each time that {@code hasNext} returned false for its values. The
   * throwables only carry the stack traces.
   */
  record Group(String key, List<Throwable> ends) {}

  private final List<Group> groups = new ArrayList<>();
  private volatile boolean cleared;

  /**
   * Whether the reducer may be looping over its values twice: for every key so far, it reached the
   * end of the values at least twice. For a correct reducer this is false after the first key.
   */
  public boolean isSuspect() {
    return !cleared;
  }

  public void clear() {
    cleared = true;
  }

  public synchronized boolean wantsStacks() {
    return groups.size() < MOST_GROUPS;
  }

  public synchronized void add(String key, List<Throwable> ends) {
    groups.add(new Group(key, ends));
  }

  List<Group> groups() {
    return cleared ? List.of() : groups;
  }
}
