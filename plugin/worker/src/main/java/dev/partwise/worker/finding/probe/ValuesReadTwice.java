package dev.partwise.worker.finding.probe;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.WorkerClasses;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.finding.code.ClassFiles;
import dev.partwise.worker.finding.code.Loop;
import dev.partwise.worker.finding.code.MemberUse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.tree.MethodNode;

/**
 * Detects a reducer that loops over a key's values a second time, when they are already used up.
 * Repeated calls of {@code hasNext} outside a second loop are not reported.
 */
@Detects(id = ValuesReadTwice.ID, rank = 260)
final class ValuesReadTwice {
  static final String ID = "values-read-twice";

  /**
   * One loop over a key's values that ended because {@code hasNext} returned false.
   *
   * @param stack the stack trace at that moment, starting with the method that contains the loop
   */
  private record Pass(Loop loop, List<StackTraceElement> stack) {
    String userFrame() {
      return requireNonNullElse(
          Stacks.userFrame(stack.toArray(StackTraceElement[]::new)), stack.get(0).toString());
    }
  }

  private final ClassFiles code;

  ValuesReadTwice(ClassFiles code) {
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
      boolean mayExitEarly = first.loop().hasAnotherExit();
      // A reducer may read its values in batches, by running the same loop again until a batch
      // is empty. That reaches the end of the values twice, but is not a mistake.
      boolean isBatches = mayExitEarly && first.stack().equals(second.stack());
      if (!isBatches && !encloses(second, first)) {
        return Optional.of(fault(first, second, group.key(), mayExitEarly));
      }
    }
    return Optional.empty();
  }

  private static ObservedFault fault(Pass first, Pass second, String key, boolean mayExitEarly) {
    return new ObservedFault(
        Finding.of(
            ID,
            mayExitEarly ? Finding.Level.WARNS : Finding.Level.FAILS,
            "For every key, such as \""
                + key
                + "\", a second loop over the values got none, because the first loop had used them up.",
            List.of(
                new Detail.Section("first loop", Detail.at(first.userFrame())),
                new Detail.Section("second loop", Detail.at(second.userFrame()))),
            "Copy the values into a list in the first loop, or rewind with a MarkableIterator."),
        second.userFrame());
  }

  /**
   * Whether the loop of {@code first} is nested inside the loop of {@code second}. The outer loop
   * then ends later, but did not start after the values were used up.
   */
  private static boolean encloses(Pass second, Pass first) {
    int depth = first.stack().size() - second.stack().size();
    return depth >= 0
        && !first.stack().equals(second.stack())
        && first
            .stack()
            .subList(depth + 1, first.stack().size())
            .equals(second.stack().subList(1, second.stack().size()))
        && isInside(first.stack().get(depth), second);
  }

  private static boolean isInside(StackTraceElement frame, Pass pass) {
    StackTraceElement looping = pass.stack().get(0);
    return frame.getClassName().equals(looping.getClassName())
        && frame.getMethodName().equals(looping.getMethodName())
        && pass.loop().holds(frame.getLineNumber());
  }

  private Optional<Pass> passOf(Throwable end) {
    List<StackTraceElement> stack =
        Arrays.stream(end.getStackTrace())
            .dropWhile(
                frame ->
                    WorkerClasses.contains(frame.getClassName())
                        || frame.getMethodName().equals("hasNext"))
            .toList();
    StackTraceElement caller = stack.get(0);
    for (MethodNode method : code.named(caller.getClassName(), caller.getMethodName())) {
      for (MemberUse use : MemberUse.in(method)) {
        if (use.calls("hasNext") && use.line() == caller.getLineNumber()) {
          Optional<Loop> loop = Loop.around(use, method);
          if (loop.isPresent() && loop.get().isConditionedOnTheCall()) {
            return Optional.of(new Pass(loop.get(), stack));
          }
        }
      }
    }
    return Optional.empty();
  }
}
