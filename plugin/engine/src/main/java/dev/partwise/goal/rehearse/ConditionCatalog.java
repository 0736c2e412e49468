package dev.partwise.goal.rehearse;

import static dev.partwise.goal.rehearse.Combination.FRESH;
import static dev.partwise.goal.rehearse.Combination.NO_COMBINER;
import static dev.partwise.goal.rehearse.Combination.PACKAGED;
import static dev.partwise.goal.rehearse.Combination.REORDERED;
import static dev.partwise.goal.rehearse.Combination.SPLIT;
import static dev.partwise.goal.rehearse.Combination.TOGETHER;
import static dev.partwise.goal.rehearse.ConditionRow.Feature.MOVES_FILES;
import static dev.partwise.goal.rehearse.ConditionRow.Feature.ONLY_WARNS;
import static dev.partwise.goal.rehearse.ConditionRow.Feature.RELOADS_CLASSES;
import static dev.partwise.goal.rehearse.ConditionRow.Feature.REORDERS_VALUES;
import static java.util.Objects.requireNonNull;

import dev.partwise.job.PackagedJob;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.wording.Words;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongFunction;

/** One row for each condition. A new condition needs its row here, and its class in the worker. */
final class ConditionCatalog {
  private static final Map<Condition, ConditionRow> ROWS = new EnumMap<>(Condition.class);

  static {
    ROWS.put(
        Condition.ISOLATION,
        row(
                count -> "new statics for " + Words.count(count, "task"),
                run -> "each task has its own statics, and only the job's jar",
                "no task saw a static field as the driver or another task had left it.")
            .explainedBy(LikelyCause::resourceAsFile, LikelyCause::missingJar)
            .with(RELOADS_CLASSES));

    // More splits also reorder values, and rerun the combiner.
    ROWS.put(
        Condition.SPLITS,
        row(
                count -> Words.count(count, "split"),
                run -> "the input is cut into small splits",
                "each file had several mappers, and all but the first started in its middle.")
            .in(TOGETHER, SPLIT)
            .followingFrom(Condition.FRESH_OBJECTS, Condition.VALUE_ORDER, Condition.COMBINER)
            .explainedBy(
                LikelyCause::otherRecordsRead, LikelyCause::mergedKeys, LikelyCause::splitGroups)
            .with(REORDERS_VALUES));

    // What a reused object last held depends on the order of the values.
    ROWS.put(
        Condition.VALUE_ORDER,
        row(
                count -> "values reordered in " + Words.count(count, "group"),
                run -> "a key's values come in another order",
                "the values of each key reached the reducer in another order. Hadoop promises none.")
            .in(TOGETHER, REORDERED)
            .followingFrom(Condition.FRESH_OBJECTS)
            .explainedBy(LikelyCause::mergedKeys)
            .with(REORDERS_VALUES));

    ROWS.put(
        Condition.COMBINER,
        row(
                count -> Words.count(count, "combiner run") + ", then none",
                run ->
                    run.opposite() ? "the combiner does not run" : "the combiner runs repeatedly",
                "Hadoop may run a combiner any number of times, also on its own output or not at all.")
            .in(TOGETHER, REORDERED, NO_COMBINER)
            .followingFrom(Condition.FRESH_OBJECTS, Condition.VALUE_ORDER)
            .with(REORDERS_VALUES));

    ROWS.put(
        Condition.REDUCERS,
        row(
                count -> Words.count(count, "reducer"),
                run -> "there are more reducers",
                "each reducer saw only some of the keys, and wrote a file of its own.")
            .in(TOGETHER)
            .followingFrom(Condition.FRESH_OBJECTS, Condition.VALUE_ORDER)
            .explainedBy(
                LikelyCause::fixedName, LikelyCause::mergedGroups, LikelyCause::splitGroups)
            .with(REORDERS_VALUES));

    // A retry needs isolation, or the statics of the dead attempt would survive.
    ROWS.put(
        Condition.RETRIES,
        row(
                count -> Words.count(count, "first attempt") + " killed",
                run -> "each task's first attempt dies before its commit",
                "each task ran twice, and Hadoop removed only what the first attempt had written to its work folder.")
            .in(TOGETHER)
            .with(RELOADS_CLASSES));

    ROWS.put(
        Condition.FRESH_OBJECTS,
        row(
                count -> Words.count(count, "new object"),
                run -> "every record arrives in new objects",
                "Hadoop reuses its key and value objects and their byte arrays, as it did in the plain run. This run did not.")
            .in(FRESH)
            .explainedBy(LikelyCause::piledUp));

    ROWS.put(
        Condition.ENVIRONMENT,
        row(
                count -> "US-ASCII, and two time zones",
                run -> "the default charset is US-ASCII and the time zone is " + run.timeZone(),
                "the defaults that code gets if it names no charset or time zone.")
            .in(SPLIT, FRESH)
            .with(ONLY_WARNS));

    ROWS.put(
        Condition.PACKAGED,
        row(
                count -> PackagedJob.ONLY_VERSIONS,
                run -> "it runs as under hadoop jar",
                "the classes and resources came from the jar, behind Hadoop's own libraries.")
            .in(PACKAGED)
            .explainedBy(LikelyCause::resourceAsFile, provenBy(Condition.PACKAGED)));

    ROWS.put(
        Condition.HDFS,
        row(
                count -> "hdfs:// paths, apart from the local disk",
                run -> "its files are on HDFS",
                "its paths were hdfs:// addresses, whose files are not on the local disk.")
            .in(TOGETHER)
            .explainedBy(provenBy(Condition.HDFS))
            .with(MOVES_FILES));

    // A file on HDFS is no local file in a container either.
    ROWS.put(
        Condition.CONTAINER,
        row(
                count -> "own files and settings for " + Words.count(count, "task"),
                run -> "each task has only the files and settings of its container",
                "no task had the driver's local files, system properties or environment.")
            .in(TOGETHER, SPLIT)
            .followingFrom(Condition.HDFS)
            .explainedBy(provenBy(Condition.CONTAINER))
            .with(MOVES_FILES));
  }

  private ConditionCatalog() {}

  static ConditionRow rowOf(Condition condition) {
    return requireNonNull(ROWS.get(condition), () -> condition + " has no row.");
  }

  private static ConditionRow row(
      LongFunction<String> effect, Function<RunConditions, String> circumstance, String change) {
    return new ConditionRow(effect, circumstance, change, Set.of(), List.of(), List.of(), Set.of());
  }

  private static ConditionRow.Evidence provenBy(Condition condition) {
    return runs -> runs.result().provenCause(condition);
  }
}
