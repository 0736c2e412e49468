package dev.partwise.worker.code;

import org.objectweb.asm.Opcodes;

/** The steps from the start of a loop to its last jump back. */
public record Loop(MethodBody method, int start, int end) {

  /** Whether the result of the call at this index decides if the loop goes on. */
  public boolean isConditionedOn(int call) {
    return call + 1 == end
        ? method.steps().get(end).opcode() != Opcodes.GOTO
        : call < end && leaves(call + 1);
  }

  /** Whether anything but the call at this index, or an exception, can end the loop. */
  public boolean hasExitBesides(int call) {
    for (int at = start; at <= end; at++) {
      boolean fallsOut = at == end && method.steps().get(at).opcode() != Opcodes.GOTO;
      if (at != call + 1 && (leaves(at) || fallsOut || method.steps().get(at).returns())) {
        return true;
      }
    }
    return false;
  }

  /** Whether a frame of a stack is inside this loop. */
  public boolean holds(StackTraceElement frame) {
    return frame.getClassName().equals(method.owner())
        && frame.getMethodName().equals(method.name())
        && method.steps().subList(start, end).stream()
            .anyMatch(step -> step.isCall() && step.line() == frame.getLineNumber());
  }

  private boolean leaves(int index) {
    int target = method.targetOf(index);
    return target >= 0 && (target < start || target > end);
  }
}
