package dev.partwise.protocol;

import java.io.Serializable;
import java.util.BitSet;
import java.util.List;

/**
 * Branch coverage of a run: JaCoCo's probes for each class that the run used.
 *
 * @param firstTakenBy the input records on which a task took some branch for the first time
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

  /** Returns whether this run's tasks took every branch that the other run's tasks took. */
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
