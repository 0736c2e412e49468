package dev.partwise.goal.profile;

import dev.partwise.check.Checks;
import dev.partwise.check.ShrinkCommand;
import dev.partwise.check.Verdict;
import dev.partwise.check.failure.BadRecords;
import dev.partwise.goal.CheckGoal;
import dev.partwise.goal.Goal;
import dev.partwise.goal.JobEngine;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.protocol.FailureGroup;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.JobProfile;
import dev.partwise.protocol.RunConditions;
import dev.partwise.report.ConsoleReport;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Runs each job once with the worker's profiler. A job that has skipped records fails before its
 * commit, so no check and no later job reads its incomplete output.
 *
 * @param options the command line's options that a {@code hadoop:shrink} command has to repeat
 */
public record ProfileGoal(List<String> options) implements Goal {
  private static final String NOT_PROFILED = "not-profiled";

  @Override
  public List<Verdict> run(JobEngine engine, ConsoleReport console) throws IOException {
    List<Verdict> verdicts = new ArrayList<>();
    for (JobPlan plan : engine.plans()) {
      long start = System.nanoTime();
      Verdict verdict = profile(engine, plan).took(Duration.ofNanos(System.nanoTime() - start));
      console.job(verdict);
      verdicts.add(verdict);
    }
    return verdicts;
  }

  @Override
  public Checks checks() {
    return CheckGoal.CHECKS;
  }

  private Verdict profile(JobEngine engine, JobPlan plan) throws IOException {
    if (plan.expect().failure() != null) {
      return engine
          .check(Variant.of(plan))
          .with(List.of(), List.of("Not profiled, because this job is expected to fail."));
    }
    Verdict verdict =
        engine.check(
            Variant.of(plan).under(RunConditions.recording(RunConditions.Recording.PROFILE)));
    Optional<String> outside = verdict.outcome().outsideChange();
    if (outside.isPresent()) {
      return engine.accept(verdict.with(List.of(refusal(outside.get())), List.of()));
    }
    List<String> stops =
        verdict.outcome().observations(JobProfile.class).stream()
            .flatMap(job -> Stream.ofNullable(job.stop()))
            .distinct()
            .map(ProfileGoal::explain)
            .toList();
    return withShrinkCommands(verdict).with(List.of(), stops);
  }

  private Verdict withShrinkCommands(Verdict verdict) {
    if (verdict.findings().stream().noneMatch(finding -> finding.id().equals(BadRecords.ID))) {
      return verdict;
    }
    Set<String> caseNames = new HashSet<>();
    List<Finding> findings =
        BadRecords.describe(
            verdict.outcome(),
            group -> {
              List<String> words = new ArrayList<>(List.of("-Dhadoop.failure=" + group.name()));
              words.addAll(options);
              return ShrinkCommand.of(verdict.plan(), caseNameOf(group, caseNames), words);
            });
    return verdict.reworded(BadRecords.ID, findings);
  }

  /**
   * Returns a name such as {@code number-format} that is not yet in {@code taken}, and adds it
   * there.
   */
  private static String caseNameOf(FailureGroup group, Set<String> taken) {
    String words =
        group
            .thrown()
            .root()
            .type()
            .replaceAll(".*[.$]|(?<=[a-z])(Exception|Error)$", "")
            .replaceAll("(?<=[a-z])(?=[A-Z])", "-")
            .toLowerCase(Locale.ROOT);
    String stem = words.matches("[a-z][a-z0-9-]*") ? words : "fails";
    String name = stem;
    for (char letter = 'b'; !taken.add(name); letter++) {
      name = stem + "-" + letter;
    }
    return name;
  }

  private static Finding refusal(String change) {
    return Finding.failure(
        NOT_PROFILED,
        "The job "
            + change
            + ". hadoop:profile refuses a job that writes outside its own folders, because it skips bad records and could leave incomplete results there.",
        List.of(),
        "Give the job arguments or properties that make it write only below {output}.");
  }

  private static String explain(JobProfile.Stop stop) {
    return switch (stop) {
          case READER ->
              "The profile stopped at an exception from the input's record reader, which cannot be skipped.";
          case OWN_LOOP ->
              "The profile stopped at the task's first failure, because the job has its own run method, in which a record cannot be skipped.";
          case OTHER -> "The profile stopped at a failure that skipping one record cannot avoid.";
        }
        + " The figures cover only the input up to that point.";
  }
}
