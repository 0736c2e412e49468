package dev.partwise.run.weave;

import dev.partwise.protocol.hook.Redirect;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Inserts calls to hook methods into the bytecode of one Hadoop class. */
final class ClassWeaver extends ClassVisitor {
  private final Type type;
  private final List<HookMethod> hooks;
  private final Set<HookMethod> placed;

  private ClassWeaver(ClassWriter out, Type type, List<HookMethod> hooks, Set<HookMethod> placed) {
    super(Opcodes.ASM9, out);
    this.type = type;
    this.hooks = hooks;
    this.placed = placed;
  }

  /**
   * Returns the class file with its hooks inserted, and adds each hook that matched a method to
   * {@code placed}.
   */
  static byte[] weave(byte[] classFile, List<HookMethod> hooks, Set<HookMethod> placed) {
    ClassReader reader = new ClassReader(classFile);
    // The added code has no branches, so the stack map frames stay right.
    ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
    Type type = Type.getObjectType(reader.getClassName());
    reader.accept(new ClassWeaver(writer, type, hooks, placed), 0);
    return writer.toByteArray();
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    boolean isStatic = (access & Opcodes.ACC_STATIC) != 0;
    int kind = isStatic ? Opcodes.H_INVOKESTATIC : Opcodes.H_INVOKESPECIAL;
    int innerAccess =
        (access & ~(Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) | Opcodes.ACC_PRIVATE;
    MethodVisitor method = super.visitMethod(access, name, descriptor, signature, exceptions);
    List<HookMethod> around =
        place(HookMethod.Kind.AROUND, name, isStatic ? null : type, descriptor);
    for (int i = 0; i < around.size(); i++) {
      String inner = name + (i + 1 < around.size() ? "$hook" + (i + 1) : "$stock");
      writeWrapper(
          method,
          around.get(i),
          new Handle(kind, type.getInternalName(), inner, descriptor, false));
      method = super.visitMethod(innerAccess, inner, descriptor, signature, exceptions);
    }
    // Skip bridge methods: they only call the real method, so its hooks would run twice.
    boolean isBridge = (access & Opcodes.ACC_BRIDGE) != 0;
    return new Redirecting(
        isBridge ? method : new Bracketing(method, name, isStatic ? null : type, descriptor));
  }

  private static void writeWrapper(MethodVisitor out, HookMethod hook, Handle stock) {
    out.visitCode();
    out.visitLdcInsn(stock);
    loadArguments(out, stock.getTag() != Opcodes.H_INVOKESTATIC, stock.getDesc());
    Type result = Type.getReturnType(stock.getDesc());
    hook.call(out, result);
    out.visitInsn(result.getOpcode(Opcodes.IRETURN));
    out.visitMaxs(0, 0);
    out.visitEnd();
  }

  private static void loadArguments(MethodVisitor out, boolean hasReceiver, String descriptor) {
    int slot = 0;
    if (hasReceiver) {
      out.visitVarInsn(Opcodes.ALOAD, slot++);
    }
    for (Type argument : Type.getArgumentTypes(descriptor)) {
      out.visitVarInsn(argument.getOpcode(Opcodes.ILOAD), slot);
      slot += argument.getSize();
    }
  }

  private List<HookMethod> place(
      HookMethod.Kind kind, String name, @Nullable Type receiver, String descriptor) {
    List<HookMethod> fitting = new ArrayList<>();
    for (HookMethod hook : hooks) {
      if (hook.kind() == kind && hook.fits(name, receiver, descriptor)) {
        requireAnOrder(fitting, hook);
        fitting.add(hook);
      }
    }
    // Any number of hooks can wrap a method. A call can only be redirected to one hook, so
    // of several matching redirects only the first is used.
    List<HookMethod> used =
        kind == HookMethod.Kind.REDIRECT && fitting.size() > 1 ? fitting.subList(0, 1) : fitting;
    placed.addAll(used);
    return used;
  }

  private static void requireAnOrder(List<HookMethod> earlier, HookMethod hook) {
    for (HookMethod other : earlier) {
      if (other.tiesWith(hook)) {
        throw new IllegalStateException(
            "%s and %s both hook %s in the layer %s, so their order is undefined. Move one hook to another layer, or put both in one class."
                .formatted(
                    other.code().getOwner(),
                    hook.code().getOwner(),
                    hook.describe(),
                    hook.layer()));
      }
    }
  }

  /** Inserts hook calls at the start of a method, and before each of its returns. */
  private final class Bracketing extends MethodVisitor {
    private final List<HookMethod> before;
    private final List<HookMethod> after;
    private final boolean hasReceiver;
    private final String descriptor;

    Bracketing(MethodVisitor out, String name, @Nullable Type receiver, String descriptor) {
      super(Opcodes.ASM9, out);
      this.before = place(HookMethod.Kind.BEFORE, name, receiver, descriptor);
      this.after = place(HookMethod.Kind.AFTER, name, receiver, descriptor);
      this.hasReceiver = receiver != null;
      this.descriptor = descriptor;
    }

    @Override
    public void visitCode() {
      super.visitCode();
      call(before, Type.VOID_TYPE);
    }

    @Override
    public void visitInsn(int opcode) {
      if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
        call(after, Type.getReturnType(descriptor));
      }
      super.visitInsn(opcode);
    }

    private void call(List<HookMethod> placedHere, Type result) {
      for (HookMethod hook : placedHere) {
        loadArguments(mv, hasReceiver, descriptor);
        hook.call(mv, result);
      }
    }
  }

  private final class Redirecting extends MethodVisitor {
    Redirecting(MethodVisitor out) {
      super(Opcodes.ASM9, out);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      Type receiver = opcode == Opcodes.INVOKESTATIC ? null : Type.getObjectType(owner);
      List<HookMethod> redirect = place(HookMethod.Kind.REDIRECT, name, receiver, descriptor);
      if (redirect.isEmpty()) {
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
      } else {
        redirect.get(0).call(mv, Type.getReturnType(descriptor));
      }
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
      boolean newBytes = opcode == Opcodes.NEWARRAY && operand == Opcodes.T_BYTE;
      List<HookMethod> redirect =
          newBytes ? place(HookMethod.Kind.REDIRECT, Redirect.NEW_BYTES, null, "(I)[B") : List.of();
      if (redirect.isEmpty()) {
        super.visitIntInsn(opcode, operand);
      } else {
        redirect.get(0).call(mv, Type.getType(byte[].class));
      }
    }
  }
}
