package dev.partwise.goal.rehearse;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.ConditionResult.State;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.RunConditions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds the messages that describe what a simulated cluster condition did to a job. */
final class ConditionText {
  private static final int FURTHER_CAUSES = 2;

  private ConditionText() {}

  static String ids(List<Condition> conditions, String separator) {
    return conditions.stream().map(Condition::id).collect(Collectors.joining(separator));
  }

  /**
   * Returns the result for a cluster condition that was skipped. Usually the job's {@code <allow>}
   * in the POM turned the condition off. The {@code retries} condition is also skipped if tasks
   * have to share static fields, because the state of a killed attempt would then survive.
   */
  static ConditionResult leftOut(Condition condition, JobPlan plan) {
    return plan.allowed().contains(condition.id())
        ? ConditionResult.without(condition.id(), State.ALLOWED, "skipped by <allow>")
        : ConditionResult.without(
            condition.id(), State.NOT_TRIED, "the job must first pass under isolation");
  }

  static ConditionResult tooFewLeft() {
    return ConditionResult.without(
        ConditionResult.TOGETHER,
        State.NOT_APPLICABLE,
        "fewer than two conditions are left to combine");
  }

  /**
   * Returns a warning if a task needed a local file that the cluster's nodes may not have, or else
   * null.
   */
  static @Nullable Finding machineFiles(Outcome outcome) {
    List<Detail> cached =
        outcome.observations(Observation.LocalCacheFile.class).stream()
            .limit(FURTHER_CAUSES + 1)
            .<Detail>map(file -> new Detail.Text(file.path()))
            .toList();
    if (!cached.isEmpty()) {
      return Finding.warning(
          Condition.CONTAINER.id(),
          "A cache file has a file: address. Hadoop does not upload it, so every node would need it at that path.",
          cached,
          "Ship the file with -files, or upload it with copyFromLocalFile first. If every node has the file, add container to the job's <allow>.");
    }
    List<Detail> files =
        outcome.observations(Observation.MachineFile.class).stream()
            .limit(FURTHER_CAUSES + 1)
            .<Detail>map(
                file ->
                    new Detail.Section(file.path(), List.of(new Detail.Frame(file.userFrame()))))
            .toList();
    return files.isEmpty()
        ? null
        : Finding.warning(
            Condition.CONTAINER.id(),
            "A task opens a local file on this machine. On a cluster, every node would need that file too.",
            files,
            "Ship the file with job.addCacheFile or -files, and open it by its name. If every node has the file, add container to the job's <allow>.");
  }

  static Finding finding(
      List<Condition> culprits, ComparedRun result, LikelyCause cause, @Nullable String command) {
    RunConditions conditions = result.conditions();
    Difference difference = result.difference().orElseThrow();
    String when =
        culprits.stream()
            .map(condition -> ConditionCatalog.rowOf(condition).circumstance().apply(conditions))
            .collect(Collectors.joining(", and "));
    List<Detail> details = new ArrayList<>();
    if (culprits.contains(Condition.REDUCERS)) {
      cause.oneReducer().map(Detail.Cause::new).ifPresent(details::add);
    }
    Condition last = culprits.get(culprits.size() - 1);
    Optional<String> proven = cause.of(culprits);
    details.add(
        new Detail.Cause(
            proven
                .map(text -> "Likely cause: " + text)
                .orElse("What changed: " + ConditionCatalog.rowOf(last).change())));
    result.causes(last).stream()
        .filter(other -> !Optional.of(other).equals(proven))
        .limit(proven.isPresent() ? FURTHER_CAUSES : FURTHER_CAUSES + 1)
        .forEach(other -> details.add(new Detail.Text("Also seen: " + other)));
    details.addAll(difference.details());
    String what =
        difference.inRecords()
            ? "The output changes when " + when + "."
            : "The job fails when " + when + ".";

    Finding.Level level =
        culprits.stream()
                .anyMatch(each -> ConditionCatalog.rowOf(each).has(ConditionRow.Feature.ONLY_WARNS))
            ? Finding.Level.WARNS
            : Finding.Level.FAILS;
    return Finding.of(
            ids(culprits, "+"), level, what, details, command == null ? null : "To repeat it:")
        .withCommand(command);
  }
}
