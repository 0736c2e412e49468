package dev.partwise.worker.finding.code;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * An instruction that uses a field or calls a method. A lambda or a method reference counts as a
 * call.
 *
 * @param owner the class of the field or the method, with dots
 */
public record MemberUse(
    AbstractInsnNode instruction,
    int opcode,
    String owner,
    String name,
    String descriptor,
    int line) {
  /** Returns the field accesses and calls in a method, in the order of its bytecode. */
  public static List<MemberUse> in(MethodNode method) {
    List<MemberUse> uses = new ArrayList<>();
    int line = -1;
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof LineNumberNode number) {
        line = number.line;
      } else if (node instanceof FieldInsnNode field) {
        uses.add(new MemberUse(node, node.getOpcode(), field.owner, field.name, field.desc, line));
      } else if (node instanceof MethodInsnNode call) {
        uses.add(new MemberUse(node, node.getOpcode(), call.owner, call.name, call.desc, line));
      } else if (node instanceof InvokeDynamicInsnNode dynamic) {
        for (Object argument : dynamic.bsmArgs) {
          if (argument instanceof Handle handle) {
            int opcode =
                handle.getTag() == Opcodes.H_GETFIELD ? Opcodes.GETFIELD : Opcodes.INVOKEVIRTUAL;
            uses.add(
                new MemberUse(
                    node, opcode, handle.getOwner(), handle.getName(), handle.getDesc(), line));
          }
        }
      }
    }
    return uses;
  }

  public MemberUse {
    owner = owner.replace('/', '.');
  }

  public boolean isCall() {
    return opcode >= Opcodes.INVOKEVIRTUAL;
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

  /** Whether the value that this instruction reads is used only to decide a branch. */
  public boolean isTested() {
    return isTested(instruction);
  }

  /**
   * Whether the value that an instruction loads is used only to decide a branch: in a switch, or in
   * a comparison with a constant.
   */
  public static boolean isTested(AbstractInsnNode load) {
    AbstractInsnNode next = load.getNext();
    int opcode = next.getOpcode();
    boolean isConstant =
        (opcode >= Opcodes.ACONST_NULL && opcode <= Opcodes.LDC) || opcode == Opcodes.GETSTATIC;
    return (opcode >= Opcodes.IFEQ && opcode <= Opcodes.IFLE)
        || opcode == Opcodes.TABLESWITCH
        || opcode == Opcodes.LOOKUPSWITCH
        || (next instanceof MethodInsnNode call
            && call.name.equals("ordinal")
            && next.getNext().getOpcode() == Opcodes.IALOAD)
        || (isConstant && next.getNext() instanceof JumpInsnNode);
  }
}
