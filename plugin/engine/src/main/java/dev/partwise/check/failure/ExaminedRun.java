package dev.partwise.check.failure;

import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Thrown;
import java.util.List;

/**
 * A run of a job that is being checked for faults.
 *
 * @param failing the faults found so far that fail the build. A later check need not report a
 *     problem that one of these faults caused. Faults in the POM's {@code <allow>} list are left
 *     out, so that allowing a fault never hides that the job failed.
 */
record ExaminedRun(JobPlan plan, Outcome outcome, List<Fault> failing) {

  boolean failsAlready() {
    return !failing.isEmpty();
  }

  boolean failsWith(String id) {
    return failing.stream().anyMatch(fault -> fault.id().equals(id));
  }

  boolean accountsFor(Thrown thrown) {
    return failing.stream().anyMatch(fault -> fault.caused(thrown));
  }
}
