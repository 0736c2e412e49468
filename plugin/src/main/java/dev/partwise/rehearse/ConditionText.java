package dev.partwise.rehearse;

import dev.partwise.model.Condition;
import dev.partwise.model.Detail;
import dev.partwise.model.Finding;
import dev.partwise.model.Trial;
import dev.partwise.model.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Words what a condition did to a job. */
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
      case FRESH_OBJECTS -> Words.count(count, "new object");
      case ENVIRONMENT -> "US-ASCII, and two time zones";
    };
  }

  static Finding finding(
      String id,
      List<Condition> culprits,
      Trials.Result result,
      LikelyCause cause,
      String command) {
    Trial trial = result.trial();
    Difference difference = result.difference().orElseThrow();
    String when =
        culprits.stream()
            .map(condition -> circumstance(condition, trial))
            .collect(Collectors.joining(", and "));
    List<Detail> details = new ArrayList<>(difference.details());
    if (culprits.contains(Condition.REDUCERS)) {
      cause.oneReducer().map(Detail.Text::new).ifPresent(details::add);
    }
    details.add(new Detail.Text("Likely cause: " + cause.of(culprits)));
    String what =
        difference.inRecords()
            ? "The records are not those of a plain run (-) when " + when + " (+)."
            : "The job fails when " + when + ".";
    // Every cluster that the job meets may well have the settings of this machine.
    Finding.Level level =
        culprits.contains(Condition.ENVIRONMENT) ? Finding.Level.WARNS : Finding.Level.FAILS;
    return new Finding(id, level, what, details, "To repeat it:", command);
  }

  private static String circumstance(Condition condition, Trial trial) {
    return switch (condition) {
      case ISOLATION -> "each task has its own statics, and only the job's jar";
      case SPLITS -> "the input is cut into small splits";
      case VALUE_ORDER -> "a key's values come in another order";
      case COMBINER ->
          trial.opposite() ? "the combiner does not run" : "the combiner runs repeatedly";
      case REDUCERS -> "there are more reducers";
      case RETRIES -> "each task's first attempt dies before its commit";
      case FRESH_OBJECTS -> "every record arrives in new objects";
      case ENVIRONMENT ->
          "the default charset is US-ASCII and the time zone is " + trial.timeZone();
    };
  }
}
