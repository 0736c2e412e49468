package dev.partwise.rehearse;

import dev.partwise.model.Condition;
import dev.partwise.model.JobPlan;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What the user asked to have rehearsed.
 *
 * @param options gives the command-line options that select a job as this run has it
 */
public record RehearsalOptions(
    Set<Condition> conditions, long seed, Function<JobPlan, String> options) {
  String command(JobPlan plan, List<Condition> chosen) {
    return "mvn hadoop:rehearse "
        + options.apply(plan)
        + " -Dhadoop.conditions="
        + chosen.stream().map(Condition::id).collect(Collectors.joining(","))
        + " -Dhadoop.seed="
        + seed;
  }
}
