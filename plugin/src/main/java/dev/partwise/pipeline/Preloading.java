package dev.partwise.pipeline;

import dev.partwise.check.Checker;
import dev.partwise.fork.Workers;
import dev.partwise.model.Condition;
import dev.partwise.model.DriverEnd;
import dev.partwise.model.Expect;
import dev.partwise.model.JobFlow;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Observation;
import dev.partwise.model.Outcome;
import dev.partwise.model.OutputFile;
import dev.partwise.model.SubmittedJob;
import dev.partwise.protocol.Reply;
import dev.partwise.protocol.WorkerFolder;
import dev.partwise.report.Reports;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Takes a made-up run through the pipeline's steps while the jobs are planned and the first worker
 * starts. In a JVM that has not run them yet, those steps take longer than a small job does.
 */
public final class Preloading extends Thread implements AutoCloseable {

  private Preloading() {
    super("partwise-preloading");
    setDaemon(true);
  }

  public static Preloading begin() {
    Preloading preloading = new Preloading();
    preloading.start();
    return preloading;
  }

  /**
   * Waits for the end, since Maven closes the plugin's class loader after a build that is refused
   * early.
   */
  @Override
  public void close() {
    try {
      join();
    } catch (InterruptedException e) {
      currentThread().interrupt();
    }
  }

  @Override
  public void run() {
    try {
      Workers.preload();
      Outcome outcome = WorkerFolder.roundTrip(reply()).outcome();
      Reports.preload(new Checker(Checker.Purpose.RUN, false).check(plan(), outcome));
    } catch (IOException e) {
      // The code is loaded when it is needed.
    }
  }

  private static Reply reply() {
    SubmittedJob.Folder folder =
        new SubmittedJob.Folder("", true, false, false, 0, List.of(), List.of());
    SubmittedJob job =
        new SubmittedJob(
            "", null, 1, null, false, List.of(new SubmittedJob.Counter("", "", 0)), folder);
    OutputFile file = new OutputFile("", 0, new OutputFile.Content.NotFetched(), 0);
    List<Long> one = List.of(1L);
    JobFlow flow = new JobFlow(0, List.of(new JobFlow.MapTask(0, "", 1, 1, one)), one, one);
    Outcome outcome =
        new Outcome(
            Duration.ZERO,
            new DriverEnd.Exited(0),
            List.of(job),
            List.of(flow, new Observation.RuledOut(Condition.COMBINER, "")),
            List.of(),
            List.of(file),
            true);
    return new Reply(outcome, true, List.of(), false, true);
  }

  /** With other input than its sample, no file is looked at. */
  private static JobPlan plan() {
    Path none = Path.of("");
    return new JobPlan(
        "",
        "",
        List.of(),
        Map.of(),
        new JobPlan.Input.Overridden(""),
        new JobPlan.Output("", false),
        null,
        Set.of(),
        Expect.NONE,
        none,
        none,
        Set.of(),
        Map.of());
  }
}
