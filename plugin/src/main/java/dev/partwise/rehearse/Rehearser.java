package dev.partwise.rehearse;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.ConditionResult.State;
import dev.partwise.check.Unchecked;
import dev.partwise.check.Unrepeatable;
import dev.partwise.check.Verdict;
import dev.partwise.model.Finding;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Observation;
import dev.partwise.model.Outcome;
import dev.partwise.model.Trial;
import dev.partwise.model.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds to a job's verdict how it fares under the conditions of a cluster. */
public record Rehearser(RehearsalOptions options, boolean failOnWarning) {

  /** Runs a driver. */
  public interface Runner {
    Outcome run(JobPlan plan, Trial trial) throws IOException;
  }

  /**
   * Takes the verdict on the plain run.
   *
   * @param beside null unless a second run may be made at the same time
   */
  public Verdict rehearse(Verdict plain, Runner runner, @Nullable Runner beside)
      throws IOException {
    JobPlan plan = plain.plan();
    if (plan.expect().failure() != null) {
      return plain.rehearsed(
          none(State.NOT_APPLICABLE, "the job must fail"), List.of(), List.of(), failOnWarning);
    }
    if (!plain.outcome().succeeded()) {
      return plain.rehearsed(
          none(State.NOT_TRIED, "the plain run failed"), List.of(), List.of(), failOnWarning);
    }
    Baseline baseline = new Baseline(plain);
    List<String> binary = baseline.binaryFiles();
    if (!baseline.hasRecords() && !binary.isEmpty()) {
      List<Finding> unchecked = List.of(Unchecked.onlyBinaryFiles(binary.get(0)));
      return plain.rehearsed(
          none(State.NOT_TRIED, "there are no records"), unchecked, List.of(), failOnWarning);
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
    Sequence sequence = new Sequence(plan, options, trials);
    // Two runs would meet in what the driver writes outside its own folders.
    if (beside != null && plain.outcome().observations(Observation.WroteOutside.class).isEmpty()) {
      trials.runAhead(sequence.likelyRuns(), beside);
    }
    List<ConditionResult> results = Blame.assign(sequence.run());
    // Last, so that as much time as possible lies between the two plain runs.
    Optional<Difference> fromItself =
        trials.run("plain", Trial.PLAIN).difference().or(sequence::unexplained);
    if (fromItself.isPresent()) {
      List<Finding> findings =
          plan.allowed().contains(Unrepeatable.ID)
              ? List.of()
              : List.of(Unrepeatable.inRehearsal(fromItself.get().details()));
      return plain.rehearsed(
          none(State.NOT_TRIED, "two plain runs differ"), findings, notes, failOnWarning);
    }
    List<Finding> findings =
        results.stream().flatMap(result -> Stream.ofNullable(result.finding())).toList();
    boolean checkedOtherwise = plain.compared() || plan.expect().checksEmptyOutput();
    if (findings.isEmpty() && !baseline.hasRecords() && !checkedOtherwise) {
      return plain.rehearsed(
          none(State.NOT_TRIED, "there are no records"),
          List.of(Unchecked.noRecords(plan)),
          notes,
          failOnWarning);
    }
    return plain.rehearsed(results, findings, notes, failOnWarning);
  }

  private List<ConditionResult> none(State state, String reason) {
    return Sequence.names(options).stream()
        .map(name -> ConditionResult.without(name, state, reason))
        .toList();
  }
}
