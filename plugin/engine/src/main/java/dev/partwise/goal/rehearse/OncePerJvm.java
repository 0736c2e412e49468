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
 * Recognizes a task that fails only because another copy of its classes has run in the same JVM.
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

  /** Returns the error, if a run has met one. */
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

  /** Returns those of some conditions under which the tasks share their classes. */
  static RunConditions possibleOf(RunConditions wanted) {
    Set<Condition> rest = EnumSet.copyOf(wanted.applied());
    rest.removeAll(IMPOSSIBLE);
    return new RunConditions(
        rest,
        wanted.seed(),
        wanted.opposite() || wanted.has(Condition.PACKAGED),
        wanted.recording());
  }

  /** Returns a run under the possible conditions as one under all, of which some took no effect. */
  static ComparedRun inPlaceOf(ComparedRun failed, ComparedRun possible, Thrown.Cause error) {
    String reason = "its code does what a JVM allows only once: " + error;
    List<Observation.Effect> obstacles =
        IMPOSSIBLE.stream()
            .map(condition -> new Observation.Effect(condition, 0, reason, null))
            .toList();
    return new ComparedRun(
        failed.conditions(), possible.outcome().with(obstacles), possible.difference());
  }
}
