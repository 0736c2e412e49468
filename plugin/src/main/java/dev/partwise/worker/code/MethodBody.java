package dev.partwise.worker.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The steps of one method, in the order of its code. */
public final class MethodBody extends MethodVisitor {
  private final String owner;
  private final String name;
  private final String descriptor;
  private final int access;
  private final List<Step> steps = new ArrayList<>();
  private final Map<Label, Integer> labels = new HashMap<>();
  private int line = -1;
  private boolean hasTry;

  MethodBody(String owner, int access, String name, String descriptor) {
    super(Opcodes.ASM9);
    this.owner = owner;
    this.access = access;
    this.name = name;
    this.descriptor = descriptor;
  }

  public String owner() {
    return owner;
  }

  public String name() {
    return name;
  }

  public String descriptor() {
    return descriptor;
  }

  public List<Step> steps() {
    return steps;
  }

  /** Whether the compiler made it, only to call another. */
  public boolean isBridge() {
    return (access & Opcodes.ACC_BRIDGE) != 0;
  }

  /** Whether it has a {@code try} or {@code synchronized} block. */
  public boolean hasTry() {
    return hasTry;
  }

  /** Returns the innermost loop that holds the step at this index. */
  public Optional<Loop> loopAround(int index) {
    int start = -1;
    int end = -1;
    for (int at = index; at < steps.size(); at++) {
      int target = targetOf(at);
      if (target >= 0 && target <= index && target >= start) {
        start = target;
        end = at;
      }
    }
    return start < 0 ? Optional.empty() : Optional.of(new Loop(this, start, end));
  }

  /** Returns the index that a step jumps to, or -1. */
  int targetOf(int index) {
    return labels.getOrDefault(steps.get(index).target(), -1);
  }

  @Override
  public void visitLabel(Label label) {
    labels.put(label, steps.size());
  }

  @Override
  public void visitLineNumber(int number, Label start) {
    line = number;
  }

  @Override
  public void visitTryCatchBlock(Label start, Label end, Label handler, String type) {
    hasTry = true;
  }

  @Override
  public void visitJumpInsn(int opcode, Label label) {
    steps.add(new Step(opcode, "", "", "", line, label));
  }

  @Override
  public void visitInsn(int opcode) {
    Step step = new Step(opcode, "", "", "", line, null);
    if (step.returns()) {
      steps.add(step);
    }
  }

  @Override
  public void visitFieldInsn(int opcode, String type, String field, String kind) {
    steps.add(new Step(opcode, type.replace('/', '.'), field, kind, line, null));
  }

  @Override
  public void visitMethodInsn(
      int opcode, String type, String method, String kind, boolean isInterface) {
    visitFieldInsn(opcode, type, method, kind);
  }

  /** A lambda or a method reference counts as a call. */
  @Override
  public void visitInvokeDynamicInsn(
      String method, String kind, Handle bootstrap, Object... arguments) {
    for (Object argument : arguments) {
      if (argument instanceof Handle handle) {
        int opcode =
            handle.getTag() == Opcodes.H_GETFIELD ? Opcodes.GETFIELD : Opcodes.INVOKEVIRTUAL;
        visitFieldInsn(opcode, handle.getOwner(), handle.getName(), handle.getDesc());
      }
    }
  }
}
