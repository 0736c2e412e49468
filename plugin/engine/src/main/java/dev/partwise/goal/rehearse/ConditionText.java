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

/** Words what a condition did to a job. */
final class ConditionText {
  private static final int FURTHER_CAUSES = 2;

  private ConditionText() {}

  static String ids(List<Condition> conditions, String separator) {
    return conditions.stream().map(Condition::id).collect(Collectors.joining(separator));
  }

  /** Without isolation, a dead attempt's statics would survive, as they do on no cluster. */
  static ConditionResult leftOut(Condition condition, JobPlan plan) {
    return plan.allowed().contains(condition.id())
        ? ConditionResult.without(condition.id(), State.ALLOWED, "by <allow>")
        : ConditionResult.without(condition.id(), State.NOT_TRIED, "it needs isolation");
  }

  static ConditionResult tooFewLeft() {
    return ConditionResult.without(
        ConditionResult.TOGETHER, State.NOT_APPLICABLE, "fewer than two conditions are left");
  }

  /** Returns null unless a task has needed a file that the nodes may or may not have. */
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
          "Ship it with -files, or upload it with copyFromLocalFile first. If the nodes have it, allow container.");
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
            "A task opens a file of this machine, which every node of a cluster would need too.",
            files,
            "Ship it with job.addCacheFile or -files, and open it by its name. If the nodes have it, allow container.");
  }

  static Finding finding(
      List<Condition> culprits, ComparedRun result, LikelyCause cause, @Nullable String command) {
    RunConditions conditions = result.conditions();
    Difference difference = result.difference().orElseThrow();
    String when =
        culprits.stream()
            .map(condition -> ConditionCatalog.rowOf(condition).circumstance().apply(conditions))
            .collect(Collectors.joining(", and "));
    List<Detail> details = new ArrayList<>(difference.details());
    if (culprits.contains(Condition.REDUCERS)) {
      cause.oneReducer().map(Detail.Text::new).ifPresent(details::add);
    }
    Condition last = culprits.get(culprits.size() - 1);
    Optional<String> proven = cause.of(culprits);
    details.add(
        new Detail.Text(
            proven
                .map(text -> "Likely cause: " + text)
                .orElse("What changed: " + ConditionCatalog.rowOf(last).change())));
    result.causes(last).stream()
        .filter(other -> !Optional.of(other).equals(proven))
        .limit(proven.isPresent() ? FURTHER_CAUSES : FURTHER_CAUSES + 1)
        .forEach(other -> details.add(new Detail.Text("Also seen: " + other)));
    String what =
        difference.inRecords()
            ? "The records are not those of a plain run (-) when " + when + " (+)."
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
