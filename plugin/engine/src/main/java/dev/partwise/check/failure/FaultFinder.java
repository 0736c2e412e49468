package dev.partwise.check.failure;

import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import java.util.ArrayList;
import java.util.List;

/** Every fault that needs no configuration to be found. */
public final class FaultFinder {
  /** A cause comes before its consequences, which stand back once it fails the build. */
  private static final List<Fault> ALL =
      List.of(
          new RemotePath(),
          new ForeignDelete(),
          new UnmappedPath(),
          new IllegalPartition(),
          new OverrideUnused(),
          new WrongInputFormat(),
          new WritableMismatch(),
          new NotOverridden(),
          new JobFailed(),
          new Timeout(),
          new DriverFailed(),
          new NoJob(),
          new TaskHeap(),
          new MaskedAlike(),
          new UnclosedFile(),
          new OverwrittenFile(),
          new Uncommitted(),
          new SeparatorTruncated(),
          new ValuesReadTwice(),
          new BrokenOrder(),
          new CombinerChangesKey(),
          new NoToString(),
          new NotUtf8(),
          new IntOverflow(),
          new PerRecordWork(),
          new FieldLost(),
          new KeysNeverEqual(),
          new GroupSplit(),
          new SettingLost(),
          new InputSkipped(),
          new UnopenedSample(),
          new NoRecords(),
          new NoProgress(),
          new PartitionerUnused(),
          new OnePartition(),
          new EmptyParts(),
          new HiddenOutput(),
          new OutsideCommitter(),
          new HardCodedPath(),
          new LibraryNotShipped());

  /** The warning that a job may not survive a retry. */
  public static final String OUTSIDE_COMMITTER = "outside-committer";

  private FaultFinder() {}

  /** Returns the ids that {@code <allow>} takes. */
  public static List<String> ids() {
    return ALL.stream().map(Fault::id).filter(id -> !id.equals(MaskedAlike.ID)).toList();
  }

  /** Returns the ids of the faults that cannot be seen when tasks run on a cluster. */
  public static List<String> localOnly() {
    return ALL.stream().filter(Fault::localOnly).map(Fault::id).toList();
  }

  /** Returns what is wrong with a run, whether the POM allows it or not. */
  public static List<Finding> find(JobPlan plan, Outcome outcome) {
    List<Finding> findings = new ArrayList<>();
    List<Fault> failing = new ArrayList<>();
    for (Fault fault : ALL) {
      List<Finding> found = fault.find(new ExaminedRun(plan, outcome, List.copyOf(failing)));
      findings.addAll(found);
      if (!plan.allowed().contains(fault.id())
          && found.stream().anyMatch(finding -> finding.fails())) {
        failing.add(fault);
      }
    }
    return List.copyOf(findings);
  }

  /** Returns the faults that fail a run, whatever it wrote. */
  public static List<Finding> failing(JobPlan plan, Outcome outcome) {
    return find(plan, outcome).stream()
        .filter(fault -> fault.fails() && !plan.allowed().contains(fault.id()))
        .toList();
  }
}
