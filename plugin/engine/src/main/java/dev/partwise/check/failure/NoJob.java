package dev.partwise.check.failure;

import dev.partwise.check.failure.advice.KnownErrors;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.hook.Detects;
import java.util.List;

/** Reports a driver that exited with status 0 without submitting a job. */
@Detects(id = "no-job", rank = 130, localOnly = false)
final class NoJob implements Fault {

  @Override
  public List<Finding> find(ExaminedRun run) {
    Outcome outcome = run.outcome();
    if (!outcome.jobs().isEmpty()
        || !outcome.end().equals(new DriverEnd.Exited(0))
        || run.failsAlready()) {
      return List.of();
    }
    List<String> args = run.plan().shownArgs();
    return List.of(
        Finding.failure(
            id(),
            run.plan().mainClass() + " ended without submitting a job.",
            List.of(
                new Detail.Text(
                    args.isEmpty() ? "no arguments" : "arguments: " + String.join(" ", args))),
            // Many drivers catch an exception from submitting the job and only print it, so look
            // for
            // a known error in what the driver printed.
            KnownErrors.of(outcome.printed())
                .orElse(
                    "Give the driver the arguments that it needs, in <args> or -Dhadoop.args, and check that it calls job.waitForCompletion(true).")));
  }
}
