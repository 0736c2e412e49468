package dev.partwise.worker.probe;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.model.Observation;
import dev.partwise.model.RecordObservation;
import dev.partwise.worker.code.Code;
import dev.partwise.worker.code.Loop;
import dev.partwise.worker.code.MethodBody;
import dev.partwise.worker.code.Step;
import dev.partwise.worker.log.Stacks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Tells a second loop over a key's values from other ways of asking twice whether any are left. */
final class SecondLoop {

  /** A loop that {@code hasNext} has ended, and the stack from its method outwards. */
  private record Pass(Loop loop, int call, List<StackTraceElement> stack) {
    String userFrame() {
      return requireNonNullElse(
          Stacks.userFrame(stack.toArray(StackTraceElement[]::new)), stack.get(0).toString());
    }
  }

  private final Code code;

  SecondLoop(Code code) {
    this.code = code;
  }

  Optional<Observation> inEveryGroup(ValuePasses passes) {
    List<Observation> found = new ArrayList<>();
    for (ValuePasses.Group group : passes.groups()) {
      Optional<Observation> twice = in(group);
      if (twice.isEmpty()) {
        return twice;
      }
      found.add(twice.get());
    }
    return found.stream().findFirst();
  }

  private Optional<Observation> in(ValuePasses.Group group) {
    List<Pass> passes = group.ends().stream().flatMap(end -> passOf(end).stream()).toList();
    for (int i = 1; i < passes.size(); i++) {
      Pass first = passes.get(0);
      Pass second = passes.get(i);
      boolean mayExitEarly = first.loop().hasExitBesides(first.call());
      // A loop that takes a batch at a time is called until it gets nothing.
      boolean isBatches = mayExitEarly && first.stack().equals(second.stack());
      if (!isBatches && !encloses(second, first)) {
        return Optional.of(
            new RecordObservation.ValuesReadTwice(
                first.userFrame(), second.userFrame(), group.key(), mayExitEarly));
      }
    }
    return Optional.empty();
  }

  /** Whether the second loop was already running when the first one ended. */
  private static boolean encloses(Pass second, Pass first) {
    int depth = first.stack().size() - second.stack().size();
    return depth >= 0
        && !first.stack().equals(second.stack())
        && first
            .stack()
            .subList(depth + 1, first.stack().size())
            .equals(second.stack().subList(1, second.stack().size()))
        && second.loop().holds(first.stack().get(depth));
  }

  private Optional<Pass> passOf(Throwable end) {
    List<StackTraceElement> stack =
        Arrays.stream(end.getStackTrace())
            .dropWhile(
                frame ->
                    frame.getClassName().startsWith("dev.partwise.")
                        || frame.getMethodName().equals("hasNext"))
            .toList();
    StackTraceElement caller = stack.get(0);
    for (MethodBody method : code.named(caller.getClassName(), caller.getMethodName())) {
      for (int at = 0; at < method.steps().size(); at++) {
        Step step = method.steps().get(at);
        if (step.calls("hasNext") && step.line() == caller.getLineNumber()) {
          Optional<Loop> loop = method.loopAround(at);
          if (loop.isPresent() && loop.get().isConditionedOn(at)) {
            return Optional.of(new Pass(loop.get(), at, stack));
          }
        }
      }
    }
    return Optional.empty();
  }
}
