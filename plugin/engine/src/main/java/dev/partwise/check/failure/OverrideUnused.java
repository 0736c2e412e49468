package dev.partwise.check.failure;

import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Thrown;
import java.util.List;

/** The driver ignored the input or output that the command line gave it. */
final class OverrideUnused implements Fault {
  private static final String INPUT = "hadoop.input";

  @Override
  public String id() {
    return "override-unused";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    return run.outcome().observations(Observation.UnusedOverride.class).stream()
        .filter(unused -> ranToItsEnd(run.outcome()) || readElsewhere(unused, run.outcome()))
        .map(this::finding)
        .toList();
  }

  /** A driver that stopped early may just not have come to the path. */
  private static boolean ranToItsEnd(Outcome outcome) {
    return outcome.end().equals(new DriverEnd.Exited(0))
        && !outcome.jobs().isEmpty()
        && outcome.jobs().stream().allMatch(job -> job.failure() == null);
  }

  private boolean readElsewhere(Observation.UnusedOverride unused, Outcome outcome) {
    return unused.property().equals(INPUT)
        && outcome.end() instanceof DriverEnd.Threw threw
        && caused(threw.thrown(), outcome);
  }

  private Finding finding(Observation.UnusedOverride unused) {
    return Finding.failure(
        id(),
        unused.property() + " is " + unused.location() + ", but the driver never touched it.",
        List.of(),
        "Take the path from the arguments instead of writing it in the code. If the job has <args>,"
            + (unused.property().equals(INPUT) ? " put {input}" : " put {output}")
            + " among them.");
  }

  /** With other input there is no copy of the sample, so a hard-coded path to it leads nowhere. */
  @Override
  public boolean caused(Thrown thrown, Outcome outcome) {
    return FindingText.text(thrown).contains("Input path does not exist");
  }
}
