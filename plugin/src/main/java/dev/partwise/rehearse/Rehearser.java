package dev.partwise.rehearse;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.ConditionResult.State;
import dev.partwise.check.Finding;
import dev.partwise.check.Verdict;
import dev.partwise.check.text.Words;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Outcome;
import dev.partwise.job.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds to a job's verdict how it fares under the conditions of a cluster. */
public record Rehearser(Script script) {
  /** The id of the finding for a job that differs from itself. */
  public static final String UNREPEATABLE = "unrepeatable";

  /** Runs a driver. */
  public interface Runner {
    Outcome run(JobPlan plan, Trial trial) throws IOException;
  }

  /** Takes the verdict on the plain run. */
  public Verdict rehearse(Verdict plain, Runner runner) throws IOException {
    JobPlan plan = plain.plan();
    if (plan.expect().failure() != null) {
      return plain.rehearsed(none(State.NOT_APPLICABLE, "the job must fail"), List.of(), List.of());
    }
    if (!plain.outcome().succeeded()) {
      return plain.rehearsed(none(State.NOT_TRIED, "the plain run failed"), List.of(), List.of());
    }
    Baseline baseline = new Baseline(plan, plain.outcome());
    List<String> binary = baseline.binaryFiles();
    if (!baseline.hasRecords() && (!binary.isEmpty() || !writesToOutput(plain))) {
      List<Finding> unchecked = List.of(Explanations.nothingToCompare(binary));
      return plain.rehearsed(none(State.NOT_TRIED, "there are no records"), unchecked, List.of());
    }
    List<String> notes = new ArrayList<>();
    if (!binary.isEmpty()) {
      notes.add(
          "Not compared: "
              + Words.count(binary.size(), "binary file")
              + ", such as "
              + binary.get(0));
    }

    Trials trials = new Trials(plan, baseline, runner);
    List<ConditionResult> results = Blame.assign(new Sequence(plan, script, trials).run());
    // Last, so that as much time as possible lies between the two plain runs.
    Optional<Difference> fromItself = trials.run("plain", Trial.PLAIN).difference();
    if (fromItself.isPresent()) {
      List<Finding> findings =
          plan.allowed().contains(UNREPEATABLE)
              ? List.of()
              : List.of(Explanations.unrepeatable(fromItself.get()));
      return plain.rehearsed(none(State.NOT_TRIED, "two plain runs differ"), findings, notes);
    }
    List<Finding> findings =
        results.stream().flatMap(result -> Stream.ofNullable(result.finding())).toList();
    return plain.rehearsed(results, findings, notes);
  }

  private List<ConditionResult> none(State state, String reason) {
    return Sequence.names(script).stream()
        .map(name -> ConditionResult.without(name, state, reason))
        .toList();
  }

  private static boolean writesToOutput(Verdict plain) {
    return Files.exists(Path.of(plain.plan().output().location()));
  }
}
