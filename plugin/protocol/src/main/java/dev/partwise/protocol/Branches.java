package dev.partwise.protocol;

import java.io.Serializable;
import java.util.BitSet;
import java.util.List;

/**
 * The branch coverage of a run, as JaCoCo's probes for each class that the run used.
 *
 * @param firstTakenBy the input records that made a task take a new branch of the code
 */
public record Branches(List<OfClass> classes, InputHints firstTakenBy) implements Observation {
  /**
   * The JaCoCo coverage probes of one class.
   *
   * @param id JaCoCo's id of the class
   * @param name the class name, with slashes
   * @param inTasks the probes that were hit in map and reduce tasks
   * @param anywhere the probes that were hit by any code, including the driver
   */
  public record OfClass(long id, String name, int probes, BitSet inTasks, BitSet anywhere)
      implements Serializable {}

  /** Returns whether this run's tasks took every branch that tasks took in {@code other}. */
  public boolean cover(Branches other) {
    for (OfClass wanted : other.classes) {
      BitSet missing = (BitSet) wanted.inTasks().clone();
      classes.stream()
          .filter(own -> own.id() == wanted.id())
          .forEach(own -> missing.andNot(own.inTasks()));
      if (!missing.isEmpty()) {
        return false;
      }
    }
    return true;
  }
}
