package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Thrown;
import java.util.List;

/** One kind of fault, found from what was observed of a run. */
interface Fault {
  /** Returns the id of its findings. */
  String id();

  List<Finding> find(ExaminedRun run);

  /** Whether this fault is why the exception was thrown, so that it needs no second finding. */
  default boolean caused(Thrown thrown, Outcome outcome) {
    return false;
  }

  /** Whether finding it takes a view of the tasks or their files, which only local mode gives. */
  default boolean localOnly() {
    return true;
  }
}
