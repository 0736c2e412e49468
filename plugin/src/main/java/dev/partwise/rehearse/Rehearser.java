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
   * @param selected false for a job that only runs to be read from, which need not be checked
   * @param beside null unless a second run may be made at the same time
   */
  public Verdict rehearse(Verdict plain, boolean selected, Runner runner, @Nullable Runner beside)
      throws IOException {
    JobPlan plan = plain.plan();
    if (plan.expect().failure() != null) {
      return plain.rehearsed(
          none(State.NOT_APPLICABLE, "the job must fail"), List.of(), List.of(), failOnWarning);
    }
    if (!plain.outcome().succeeded() || !Baseline.faults(plan, plain.outcome()).isEmpty()) {
      return plain.rehearsed(
          none(State.NOT_TRIED, "the plain run failed"), List.of(), List.of(), failOnWarning);
    }
    Optional<Observation.WroteOutside> outside =
        plain.outcome().observations(Observation.WroteOutside.class).stream().findFirst();
    if (outside.isPresent()) {
      return plain.rehearsed(
          none(State.NOT_APPLICABLE, "it runs only once, as it " + outside.get().what()),
          List.of(),
          List.of(),
          failOnWarning);
    }
    Baseline baseline = new Baseline(plain);
    List<String> binary = baseline.binaryFiles();
    if (!baseline.hasRecords() && !binary.isEmpty()) {
      return withoutRecords(plain, selected, Unchecked.onlyBinaryFiles(binary.get(0)), List.of());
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
    if (beside != null) {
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
    boolean checkedOtherwise =
        plain.compared() || plan.expect().checksEmptyOutput() || baseline.hasCounters();
    if (findings.isEmpty() && !baseline.hasRecords() && !checkedOtherwise) {
      return withoutRecords(plain, selected, Unchecked.noRecords(plan, plain.outcome()), notes);
    }
    return plain.rehearsed(results, findings, notes, failOnWarning);
  }

  private Verdict withoutRecords(
      Verdict plain, boolean selected, Finding unchecked, List<String> notes) {
    boolean said =
        plain.findings().stream().anyMatch(finding -> finding.id().equals(unchecked.id()));
    return plain.rehearsed(
        none(State.NOT_TRIED, "there are no records"),
        selected && !said ? List.of(unchecked) : List.of(),
        notes,
        failOnWarning);
  }

  private List<ConditionResult> none(State state, String reason) {
    return Sequence.names(options).stream()
        .map(name -> ConditionResult.without(name, state, reason))
        .toList();
  }
}
