package dev.partwise.worker.code;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/**
 * An instruction that uses a field, calls a method, jumps or returns.
 *
 * @param owner the class of the field or the method, with dots; otherwise empty
 * @param target where a jump leads
 */
public record Step(
    int opcode, String owner, String name, String descriptor, int line, @Nullable Label target) {

  public boolean isCall() {
    return opcode >= Opcodes.INVOKEVIRTUAL && opcode <= Opcodes.INVOKEINTERFACE;
  }

  public boolean calls(String method) {
    return isCall() && name.equals(method);
  }

  public boolean readsField() {
    return opcode == Opcodes.GETFIELD;
  }

  public boolean writesField() {
    return opcode == Opcodes.PUTFIELD;
  }

  public boolean readsStatic() {
    return opcode == Opcodes.GETSTATIC;
  }

  boolean returns() {
    return opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN;
  }
}
