package dev.partwise.check.fault;

import dev.partwise.check.Finding;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Outcome;
import java.util.List;

/** Every fault that needs no configuration to be found. */
public final class Faults {
  private Faults() {}

  /** Returns the ids that {@code <allow>} takes. */
  public static List<String> ids() {
    return List.of();
  }

  /** Returns the ids of the faults that cannot be seen when tasks run on a cluster. */
  public static List<String> localOnly() {
    return List.of();
  }

  /** Returns what is wrong with a run, whether the POM allows it or not. */
  public static List<Finding> find(JobPlan plan, Outcome outcome) {
    return List.of();
  }
}
