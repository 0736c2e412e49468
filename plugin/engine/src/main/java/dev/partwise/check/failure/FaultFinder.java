package dev.partwise.check.failure;

import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs the built-in checks, which need no configuration. Some faults are reported by the worker JVM
 * that ran the job. This class adds the faults that can only be found from the job's declaration or
 * its Maven dependencies.
 */
public final class FaultFinder {
  private static final List<Fault> OF_THE_ENGINE =
      List.of(
          new BadRecords(),
          new HotKey(),
          new JobFailed(),
          new Timeout(),
          new DriverFailed(),
          new NoJob(),
          new MaskedAlike(),
          new NoRecords(),
          new PartitionerUnused(),
          new HiddenOutput(),
          new LibraryNotShipped());

  /**
   * The id of the warning that a task writes files without using the output committer. A retry of
   * the task could corrupt such files.
   */
  public static final String OUTSIDE_COMMITTER = "outside-committer";

  private FaultFinder() {}

  /** Returns the ids of the faults that may be listed in {@code <allow>}. */
  public static List<String> ids() {
    return kinds().map(FindingKind::id).filter(id -> !id.equals(MaskedAlike.ID)).toList();
  }

  /** Returns the ids of the faults that can only be detected in local mode. */
  public static List<String> localOnly() {
    return kinds().filter(FindingKind::localOnly).map(FindingKind::id).toList();
  }

  /** Returns all faults of a run, including those that the POM allows. */
  public static List<Finding> find(JobPlan plan, Outcome outcome) {
    List<Finding> findings = new ArrayList<>();
    List<Fault> failing = new ArrayList<>();
    for (Fault fault : causesFirst(outcome)) {
      List<Finding> found = fault.find(new ExaminedRun(plan, outcome, List.copyOf(failing)));
      findings.addAll(found);
      if (!plan.allowed().contains(fault.id()) && found.stream().anyMatch(Finding::fails)) {
        failing.add(fault);
      }
    }
    return List.copyOf(findings);
  }

  /**
   * Returns the faults that fail a run regardless of its output. Faults that the POM allows are
   * excluded.
   */
  public static List<Finding> failing(JobPlan plan, Outcome outcome) {
    return find(plan, outcome).stream()
        .filter(fault -> fault.fails() && !plan.allowed().contains(fault.id()))
        .toList();
  }

  private static List<Fault> causesFirst(Outcome outcome) {
    Stream<Fault> reported =
        outcome.observations(ObservedFault.class).stream()
            .map(fault -> fault.finding().id())
            .distinct()
            .map(id -> new ReportedFault(WorkerFindings.withId(id), outcome.faults(id)));
    return Stream.concat(OF_THE_ENGINE.stream(), reported)
        .sorted(Comparator.comparing(Fault::kind, FindingKind.BY_RANK))
        .toList();
  }

  private static Stream<FindingKind> kinds() {
    return Stream.concat(OF_THE_ENGINE.stream().map(Fault::kind), WorkerFindings.all().stream())
        .sorted(FindingKind.BY_RANK);
  }
}
