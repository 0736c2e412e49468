package dev.partwise.check.failure;

import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Thrown;
import java.util.List;

/**
 * A run that is being checked for faults.
 *
 * @param failing the faults found so far that fail the build. Only these can suppress a follow-up
 *     finding, so allowing a cause never hides that the job or its driver failed.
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
