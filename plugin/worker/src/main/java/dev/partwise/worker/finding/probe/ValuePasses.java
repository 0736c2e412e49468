package dev.partwise.worker.finding.probe;

import java.util.ArrayList;
import java.util.List;

/**
 * Where the code of a reducer or a combiner was told, more than once in a group, that no value is
 * left.
 */
public final class ValuePasses {
  private static final int MOST_GROUPS = 20;

  /** Each throwable only holds a stack. */
  record Group(String key, List<Throwable> ends) {}

  private final List<Group> groups = new ArrayList<>();
  private volatile boolean cleared;

  /** Whether every group so far has come to its end twice. A sound reducer's first one does not. */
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
