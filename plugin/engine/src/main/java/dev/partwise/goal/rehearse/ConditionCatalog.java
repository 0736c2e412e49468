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

/**
 * Describes each simulated cluster condition in one {@link ConditionRow}. A new condition needs a
 * row here, and a class in the worker module that simulates it.
 */
final class ConditionCatalog {
  private static final Map<Condition, ConditionRow> ROWS = new EnumMap<>(Condition.class);

  static {
    ROWS.put(
        Condition.ISOLATION,
        row(
                count -> "separate static fields for " + Words.count(count, "task"),
                run ->
                    "each task has its own static fields and loads classes only from the job's jar",
                "the tasks could not see values that the driver or another task had stored in static fields.")
            .explainedBy(LikelyCause::resourceAsFile, LikelyCause::missingJar)
            .with(RELOADS_CLASSES));

    // More splits also change the order of values and run the combiner more often. So a job
    // that depends on either may fail under the splits condition too.
    ROWS.put(
        Condition.SPLITS,
        row(
                count -> Words.count(count, "split"),
                run -> "the input is cut into small splits",
                "each file was read by several mappers, and all but the first mapper started in the middle of the file.")
            .in(TOGETHER, SPLIT)
            .followingFrom(Condition.FRESH_OBJECTS, Condition.VALUE_ORDER, Condition.COMBINER)
            .explainedBy(
                LikelyCause::otherRecordsRead, LikelyCause::mergedKeys, LikelyCause::splitGroups)
            .with(REORDERS_VALUES));

    // If a reducer keeps an object that Hadoop reuses, what it ends up with depends on the
    // order of the values. So a job with that bug may fail under the value-order condition
    // too.
    ROWS.put(
        Condition.VALUE_ORDER,
        row(
                count -> "values reordered in " + Words.count(count, "group"),
                run -> "a reducer gets its values in another order",
                "the values of each key reached the reducer in another order. Hadoop does not guarantee any order.")
            .in(TOGETHER, REORDERED)
            .followingFrom(Condition.FRESH_OBJECTS)
            .explainedBy(LikelyCause::mergedKeys)
            .with(REORDERS_VALUES));

    ROWS.put(
        Condition.COMBINER,
        row(
                count -> Words.count(count, "combiner run") + ", then no combiner",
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

    // Retries are simulated only when each task attempt has its own static fields. Otherwise
    // the state of the killed attempt would survive into the next, which cannot happen on a
    // cluster.
    ROWS.put(
        Condition.RETRIES,
        row(
                count -> Words.count(count, "first attempt") + " killed",
                run ->
                    "each task's first attempt is killed before its commit, and the task is retried",
                "each task ran twice, and Hadoop removed only what the first attempt had written to its work folder.")
            .in(TOGETHER)
            .with(RELOADS_CLASSES));

    ROWS.put(
        Condition.FRESH_OBJECTS,
        row(
                count -> Words.count(count, "new object"),
                run -> "every record arrives in new key and value objects",
                "Hadoop normally reuses its key and value objects and their byte arrays, but this run used new ones. Copy any key or value that you keep for later.")
            .in(FRESH)
            .explainedBy(LikelyCause::piledUp));

    ROWS.put(
        Condition.ENVIRONMENT,
        row(
                count -> "US-ASCII, and two time zones",
                run -> "the default charset is US-ASCII and the time zone is " + run.timeZone(),
                "the JVM's default charset and time zone, which code uses unless it specifies its own.")
            .in(SPLIT, FRESH)
            .with(ONLY_WARNS));

    ROWS.put(
        Condition.PACKAGED,
        row(
                count -> PackagedJob.ONLY_VERSIONS,
                run -> "the job runs from its jar, as with the hadoop jar command",
                "the classes and resources came from the jar, and Hadoop's own libraries came first on the class path.")
            .in(PACKAGED)
            .explainedBy(LikelyCause::resourceAsFile, provenBy(Condition.PACKAGED)));

    ROWS.put(
        Condition.HDFS,
        row(
                count -> "hdfs:// paths, separate from the local disk",
                run -> "the job's files are on HDFS",
                "the job's paths were hdfs:// addresses, so its files could not be opened as local files.")
            .in(TOGETHER)
            .explainedBy(provenBy(Condition.HDFS))
            .with(MOVES_FILES));

    // A task that opens an HDFS file as a local file fails under both the hdfs and the
    // container condition. So a failure here may have the same cause as one under hdfs.
    ROWS.put(
        Condition.CONTAINER,
        row(
                count -> "separate files and settings for " + Words.count(count, "task"),
                run -> "each task has only the files and settings of its container",
                "the tasks could not see the driver's local files, system properties or environment variables.")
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
