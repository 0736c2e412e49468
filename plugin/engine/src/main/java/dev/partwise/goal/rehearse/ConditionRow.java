package dev.partwise.goal.rehearse;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.RunConditions;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongFunction;

/**
 * Describes one simulated cluster condition: its messages, the runs that include it, and how it
 * relates to other conditions.
 *
 * @param effect turns the number of times that the condition took effect into text, such as "4
 *     splits"
 * @param circumstance completes the sentence "The job fails when ..."
 * @param change describes what was different in the run; shown when no cause could be proven
 * @param followsFrom other conditions. A job that fails under one of them may fail under this
 *     condition too, because of the same bug.
 * @param evidence the ways to find the cause of a difference, in the order in which they are tried
 */
record ConditionRow(
    LongFunction<String> effect,
    Function<RunConditions, String> circumstance,
    String change,
    Set<Combination> combinations,
    List<Condition> followsFrom,
    List<Evidence> evidence,
    Set<Feature> features) {
  /**
   * Looks for one particular reason why a cluster condition changed a job's result. The reason is
   * returned only if the runs with and without the condition provide proof of it.
   */
  interface Evidence {
    Optional<String> in(LikelyCause runs);
  }

  /** A special property that only some of the simulated cluster conditions have. */
  enum Feature {
    /** The condition changes the order of a key's values, on purpose or as a side effect. */
    REORDERS_VALUES,
    /**
     * The condition changes the paths of the job's files, and those paths may appear in the job's
     * records.
     */
    MOVES_FILES,
    /**
     * The condition loads the classes again for each task, which breaks code that may run only once
     * per JVM.
     */
    RELOADS_CLASSES,
    /**
     * A changed result under this condition causes only a warning. The condition simulates a
     * machine with different settings, but the user's cluster may well have the same settings as
     * this machine.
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
