package dev.partwise.rehearse;

import dev.partwise.model.Condition;
import dev.partwise.model.Detail;
import dev.partwise.model.Finding;
import dev.partwise.model.Outcome;
import dev.partwise.model.Trial;
import dev.partwise.model.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Words what a condition did to a job, and what a difference under it usually comes from. */
final class ConditionText {
  private ConditionText() {}

  /** Takes the number that the worker counted for this condition. */
  static String effect(Condition condition, long count) {
    return switch (condition) {
      case ISOLATION -> "new statics for " + Words.count(count, "task");
      case SPLITS -> Words.count(count, "split");
      case VALUE_ORDER -> "values reordered in " + Words.count(count, "group");
      case COMBINER -> Words.count(count, "combiner run") + ", then none";
      case REDUCERS -> Words.count(count, "reducer");
      case RETRIES -> Words.count(count, "first attempt") + " killed";
    };
  }

  static Finding finding(
      String id, List<Condition> culprits, Trials.Result result, String command) {
    Trial trial = result.trial();
    Difference difference = result.difference().orElseThrow();
    String when =
        culprits.stream()
            .map(condition -> circumstance(condition, trial))
            .collect(Collectors.joining(", and "));
    List<Detail> details = new ArrayList<>(difference.details());
    details.add(new Detail.Text(likelyCause(culprits, result.outcome())));
    String what =
        difference.inRecords()
            ? "The records are not those of a plain run (-) when " + when + " (+)."
            : "The job fails when " + when + ".";
    return Finding.failure(id, what, details, "To repeat it:").withCommand(command);
  }

  private static String circumstance(Condition condition, Trial trial) {
    return switch (condition) {
      case ISOLATION -> "each task has its own statics, and only the job's jar";
      case SPLITS -> "the input is cut into small splits";
      case VALUE_ORDER -> "a key's values come in another order";
      case COMBINER ->
          trial.skipsCombiner() ? "the combiner does not run" : "the combiner runs repeatedly";
      case REDUCERS -> "there are more reducers";
      case RETRIES -> "each task's first attempt dies before its commit";
    };
  }

  private static String likelyCause(List<Condition> culprits, Outcome outcome) {
    if (culprits.equals(List.of(Condition.ISOLATION))
        && outcome.jobs().stream()
            .flatMap(job -> Stream.ofNullable(job.failure()))
            .anyMatch(
                failure -> failure.thrown().root().type().endsWith("ClassNotFoundException"))) {
      return "Likely cause: the driver does not call setJarByClass with one of the job's own classes.";
    }
    // Splits only make room for what another condition exposes: more tasks, and more to merge.
    return "Likely cause: " + cause(culprits.get(culprits.size() - 1));
  }

  private static String cause(Condition condition) {
    return switch (condition) {
      case ISOLATION ->
          "a static field. Pass settings in the Configuration, and count with counters.";
      case SPLITS ->
          "a mapper treats its first line as the file's, or carries state between records.";
      case VALUE_ORDER -> "a reducer relies on the order of its values. Sort them, or break ties.";
      case COMBINER ->
          "the combiner changes the result, as a mean of means does. Combine sums and counts.";
      case REDUCERS ->
          "a fixed file name, a key without a stable hashCode, or a reducer that must see every key.";
      case RETRIES -> "a task writes outside its work folder, FileOutputFormat.getWorkOutputPath.";
    };
  }
}
