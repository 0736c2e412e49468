package dev.partwise.weave;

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

/** Writes hooks into one class. */
final class ClassWeaver extends ClassVisitor {
  private final Type type;
  private final List<Hook> hooks;
  private final Set<Hook> placed;

  private ClassWeaver(ClassWriter out, Type type, List<Hook> hooks, Set<Hook> placed) {
    super(Opcodes.ASM9, out);
    this.type = type;
    this.hooks = hooks;
    this.placed = placed;
  }

  /** Returns the class with its hooks, and adds those that found a place to {@code placed}. */
  static byte[] weave(byte[] classFile, List<Hook> hooks, Set<Hook> placed) {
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
    Hook hook = place(true, name, isStatic ? null : type, descriptor);
    MethodVisitor method = super.visitMethod(access, name, descriptor, signature, exceptions);
    if (hook == null) {
      return new Redirecting(method);
    }
    String stockName = name + "$stock";
    int kind = isStatic ? Opcodes.H_INVOKESTATIC : Opcodes.H_INVOKESPECIAL;
    writeWrapper(
        method, hook, new Handle(kind, type.getInternalName(), stockName, descriptor, false));
    int stockAccess =
        (access & ~(Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) | Opcodes.ACC_PRIVATE;
    return new Redirecting(
        super.visitMethod(stockAccess, stockName, descriptor, signature, exceptions));
  }

  private static void writeWrapper(MethodVisitor out, Hook hook, Handle stock) {
    out.visitCode();
    out.visitLdcInsn(stock);
    int slot = 0;
    if (stock.getTag() != Opcodes.H_INVOKESTATIC) {
      out.visitVarInsn(Opcodes.ALOAD, slot++);
    }
    for (Type argument : Type.getArgumentTypes(stock.getDesc())) {
      out.visitVarInsn(argument.getOpcode(Opcodes.ILOAD), slot);
      slot += argument.getSize();
    }
    Type result = Type.getReturnType(stock.getDesc());
    hook.call(out, result);
    out.visitInsn(result.getOpcode(Opcodes.IRETURN));
    out.visitMaxs(0, 0);
    out.visitEnd();
  }

  private @Nullable Hook place(
      boolean around, String name, @Nullable Type receiver, String descriptor) {
    for (Hook hook : hooks) {
      if (hook.around() == around && hook.fits(name, receiver, descriptor)) {
        placed.add(hook);
        return hook;
      }
    }
    return null;
  }

  private final class Redirecting extends MethodVisitor {
    Redirecting(MethodVisitor out) {
      super(Opcodes.ASM9, out);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      Type receiver = opcode == Opcodes.INVOKESTATIC ? null : Type.getObjectType(owner);
      Hook hook = place(false, name, receiver, descriptor);
      if (hook == null) {
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
      } else {
        hook.call(mv, Type.getReturnType(descriptor));
      }
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
      boolean newBytes = opcode == Opcodes.NEWARRAY && operand == Opcodes.T_BYTE;
      Hook hook = newBytes ? place(false, Redirect.NEW_BYTES, null, "(I)[B") : null;
      if (hook == null) {
        super.visitIntInsn(opcode, operand);
      } else {
        hook.call(mv, Type.getType(byte[].class));
      }
    }
  }
}
