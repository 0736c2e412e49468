package dev.partwise.goal.rehearse;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.Thrown;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Recognizes a task that fails only because another copy of its classes has already run in the same
 * JVM, for example when it registers an MBean twice. Such a failure is not the job's fault, because
 * on a cluster each task has its own JVM.
 */
final class OncePerJvm {
  private static final Pattern ERROR =
      Pattern.compile(
          "factory already defined|InstanceAlreadyExistsException|OverlappingFileLockException|already loaded in another classloader|Metrics source .* already exists");

  private static final List<Condition> IMPOSSIBLE =
      Stream.of(Condition.values())
          .filter(each -> ConditionCatalog.rowOf(each).has(ConditionRow.Feature.RELOADS_CLASSES))
          .toList();

  private OncePerJvm() {}

  /** Returns the error if the run failed by doing something twice that a JVM allows only once. */
  static Optional<Thrown.Cause> in(ComparedRun run) {
    return run.outcome().errors().stream()
        .flatMap(error -> error.causes().stream())
        .filter(
            cause ->
                run.differs()
                    && (run.conditions().has(Condition.ISOLATION)
                        || run.conditions().unpacksJobJar())
                    && ERROR.matcher(cause.toString()).find())
        .reduce((outer, inner) -> inner);
  }

  /**
   * Returns the given cluster conditions without those that load the classes again for each task. A
   * job whose code may run only once in a JVM can still be tested under the rest.
   */
  static RunConditions possibleOf(RunConditions wanted) {
    Set<Condition> rest = EnumSet.copyOf(wanted.applied());
    rest.removeAll(IMPOSSIBLE);
    return new RunConditions(
        rest,
        wanted.seed(),
        wanted.opposite() || wanted.has(Condition.PACKAGED),
        wanted.recording());
  }

  /**
   * Handles a run that failed because the job's code may run only once in a JVM. Returns the result
   * of {@code possible}, a second run without the cluster conditions that reload classes. Those
   * conditions are marked as having had no effect.
   */
  static ComparedRun inPlaceOf(ComparedRun failed, ComparedRun possible, Thrown.Cause error) {
    String reason = "each task does something that a JVM allows only once: " + error;
    List<Observation.Effect> obstacles =
        IMPOSSIBLE.stream()
            .map(condition -> new Observation.Effect(condition, 0, reason, null))
            .toList();
    return new ComparedRun(
        failed.conditions(), possible.outcome().with(obstacles), possible.difference());
  }
}
