package dev.partwise.worker.finding.code;

import java.util.Optional;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The innermost loop around a method call, in bytecode. It reaches from the loop's first
 * instruction to its last backward jump.
 */
public record Loop(MethodNode method, int call, int start, int end) {
  public static Optional<Loop> around(MemberUse use, MethodNode method) {
    int call = method.instructions.indexOf(use.instruction());
    int start = -1;
    int end = -1;
    for (int at = call; at < method.instructions.size(); at++) {
      int target = targetOf(method, at);
      if (target >= 0 && target <= call && target >= start) {
        start = target;
        end = at;
      }
    }
    return start < 0 ? Optional.empty() : Optional.of(new Loop(method, call, start, end));
  }

  /** Whether the loop's {@code call} is its condition, as in {@code while (it.hasNext())}. */
  public boolean isConditionedOnTheCall() {
    return exitsAt(decision());
  }

  /**
   * Whether the loop can be left in another way than through its condition, such as by a {@code
   * break} or a {@code return}. Exceptions do not count.
   */
  public boolean hasAnotherExit() {
    int decision = decision();
    return IntStream.rangeClosed(start, end)
        .anyMatch(at -> at != decision && (exitsAt(at) || returnsAt(at)));
  }

  /** Whether the loop contains a method call on this source line. */
  public boolean holds(int line) {
    return MemberUse.in(method).stream()
        .filter(use -> use.isCall() && use.line() == line)
        .map(use -> method.instructions.indexOf(use.instruction()))
        .anyMatch(at -> at >= start && at < end);
  }

  /**
   * Returns the index of the first instruction that uses the result of the loop's {@code call}.
   * Instructions that only store or load a local variable are skipped.
   */
  private int decision() {
    int at = call + 1;
    while (!(method.instructions.get(at) instanceof JumpInsnNode
        || method.instructions.get(at) instanceof MethodInsnNode
        || method.instructions.get(at) instanceof FieldInsnNode)) {
      at++;
    }
    return at;
  }

  private boolean exitsAt(int index) {
    int target = targetOf(method, index);
    return index == end
        ? method.instructions.get(end).getOpcode() != Opcodes.GOTO
        : target >= 0 && (target < start || target > end);
  }

  private boolean returnsAt(int index) {
    int opcode = method.instructions.get(index).getOpcode();
    return opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN;
  }

  private static int targetOf(MethodNode method, int index) {
    return method.instructions.get(index) instanceof JumpInsnNode jump
        ? method.instructions.indexOf(jump.label)
        : -1;
  }
}
