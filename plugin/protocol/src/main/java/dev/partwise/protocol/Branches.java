package dev.partwise.protocol;

import java.io.Serializable;
import java.util.BitSet;
import java.util.List;

/**
 * JaCoCo's probes in the classes that a run has used.
 *
 * @param firstTakenBy the records on which a task took a branch for the first time
 */
public record Branches(List<OfClass> classes, InputHints firstTakenBy) implements Observation {
  /** Takes JaCoCo's id of a class, and its name with slashes. */
  public record OfClass(long id, String name, int probes, BitSet inTasks, BitSet anywhere)
      implements Serializable {}

  /** Whether the tasks have taken all branches that those of another run have. */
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
