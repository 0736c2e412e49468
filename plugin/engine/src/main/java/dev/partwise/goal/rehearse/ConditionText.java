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
import dev.partwise.protocol.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Words what a condition did to a job. */
final class ConditionText {
  private static final int FURTHER_CAUSES = 2;

  private ConditionText() {}

  /** Takes the number that the worker counted for this condition, and what was packaged. */
  static String effect(Condition condition, long count, String shipped) {
    return switch (condition) {
      case ISOLATION -> "new statics for " + Words.count(count, "task");
      case SPLITS -> Words.count(count, "split");
      case VALUE_ORDER -> "values reordered in " + Words.count(count, "group");
      case COMBINER -> Words.count(count, "combiner run") + ", then none";
      case REDUCERS -> Words.count(count, "reducer");
      case RETRIES -> Words.count(count, "first attempt") + " killed";
      case FRESH_OBJECTS -> Words.count(count, "new object");
      case ENVIRONMENT -> "US-ASCII, and two time zones";
      case PACKAGED -> shipped;
      case HDFS -> "hdfs:// paths, apart from the local disk";
      case CONTAINER -> "own files and settings for " + Words.count(count, "task");
    };
  }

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
      List<Condition> culprits, ComparedRun result, LikelyCause cause, String command) {
    RunConditions conditions = result.conditions();
    Difference difference = result.difference().orElseThrow();
    String when =
        culprits.stream()
            .map(condition -> circumstance(condition, conditions))
            .collect(Collectors.joining(", and "));
    List<Detail> details = new ArrayList<>(difference.details());
    if (culprits.contains(Condition.REDUCERS)) {
      cause.oneReducer().map(Detail.Text::new).ifPresent(details::add);
    }
    Condition last = culprits.get(culprits.size() - 1);
    Optional<String> proven = cause.of(culprits);
    details.add(
        new Detail.Text(
            proven.map(text -> "Likely cause: " + text).orElse("What changed: " + change(last))));
    result.causes(last).stream()
        .filter(other -> !Optional.of(other).equals(proven))
        .limit(proven.isPresent() ? FURTHER_CAUSES : FURTHER_CAUSES + 1)
        .forEach(other -> details.add(new Detail.Text("Also seen: " + other)));
    String what =
        difference.inRecords()
            ? "The records are not those of a plain run (-) when " + when + " (+)."
            : "The job fails when " + when + ".";
    // Every cluster that the job meets may well have the settings of this machine.
    Finding.Level level =
        culprits.contains(Condition.ENVIRONMENT) ? Finding.Level.WARNS : Finding.Level.FAILS;
    return Finding.of(ids(culprits, "+"), level, what, details, "To repeat it:")
        .withCommand(command);
  }

  private static String change(Condition condition) {
    return switch (condition) {
      case ISOLATION -> "no task saw a static field as the driver or another task had left it.";
      case SPLITS -> "each file had several mappers, and all but the first started in its middle.";
      case VALUE_ORDER ->
          "the values of each key reached the reducer in another order. Hadoop promises none.";
      case COMBINER ->
          "Hadoop may run a combiner any number of times, also on its own output or not at all.";
      case REDUCERS -> "each reducer saw only some of the keys, and wrote a file of its own.";
      case RETRIES ->
          "each task ran twice, and Hadoop removed only what the first attempt had written to its work folder.";
      case FRESH_OBJECTS ->
          "Hadoop reuses its key and value objects and their byte arrays, as it did in the plain run. This run did not.";
      case ENVIRONMENT -> "the defaults that code gets if it names no charset or time zone.";
      case PACKAGED ->
          "the classes and resources came from the jar, behind Hadoop's own libraries.";
      case HDFS -> "its paths were hdfs:// addresses, whose files are not on the local disk.";
      case CONTAINER -> "no task had the driver's local files, system properties or environment.";
    };
  }

  private static String circumstance(Condition condition, RunConditions conditions) {
    return switch (condition) {
      case ISOLATION -> "each task has its own statics, and only the job's jar";
      case SPLITS -> "the input is cut into small splits";
      case VALUE_ORDER -> "a key's values come in another order";
      case COMBINER ->
          conditions.opposite() ? "the combiner does not run" : "the combiner runs repeatedly";
      case REDUCERS -> "there are more reducers";
      case RETRIES -> "each task's first attempt dies before its commit";
      case FRESH_OBJECTS -> "every record arrives in new objects";
      case ENVIRONMENT ->
          "the default charset is US-ASCII and the time zone is " + conditions.timeZone();
      case PACKAGED -> "it runs as under hadoop jar";
      case HDFS -> "its files are on HDFS";
      case CONTAINER -> "each task has only the files and settings of its container";
    };
  }
}
