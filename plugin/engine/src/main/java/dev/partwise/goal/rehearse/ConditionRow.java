package dev.partwise.goal.rehearse;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.RunConditions;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongFunction;

/**
 * What the engine knows of one condition: its words, the runs that it is part of, and how it bears
 * on the others.
 *
 * @param effect words what it did, from the number that the worker has counted
 * @param circumstance words it as the end of "The job fails when"
 * @param change says what was different in the run, for a finding that has no proven cause
 * @param followsFrom the conditions whose faults it exposes too, as a side effect
 * @param evidence where to look for the cause of a difference, in this order
 */
record ConditionRow(
    LongFunction<String> effect,
    Function<RunConditions, String> circumstance,
    String change,
    Set<Combination> combinations,
    List<Condition> followsFrom,
    List<Evidence> evidence,
    Set<Feature> features) {
  /** Returns the cause of a difference, if the two runs prove it. */
  interface Evidence {
    Optional<String> in(LikelyCause runs);
  }

  /** What sets some conditions apart. */
  enum Feature {
    /** It changes the order of a key's values, by design or as a side effect. */
    REORDERS_VALUES,
    /** The job's files get other addresses, which may show in its records. */
    MOVES_FILES,
    /** Its tasks have classes of their own, so they repeat what a JVM allows only once. */
    RELOADS_CLASSES,
    /**
     * Every cluster that the job meets may well be like this machine, so a difference only warns.
     */
    ONLY_WARNS
  }

  boolean has(Feature feature) {
    return features.contains(feature);
  }

  ConditionRow in(Combination... runs) {
    return new ConditionRow(
        effect, circumstance, change, Set.of(runs), followsFrom, evidence, features);
  }

  ConditionRow followingFrom(Condition... others) {
    return new ConditionRow(
        effect, circumstance, change, combinations, List.of(others), evidence, features);
  }

  ConditionRow explainedBy(Evidence... places) {
    return new ConditionRow(
        effect, circumstance, change, combinations, followsFrom, List.of(places), features);
  }

  ConditionRow with(Feature feature) {
    return new ConditionRow(
        effect, circumstance, change, combinations, followsFrom, evidence, Set.of(feature));
  }
}
