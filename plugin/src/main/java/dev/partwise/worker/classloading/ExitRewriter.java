package dev.partwise.worker.classloading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Points a class's calls of {@code System.exit} and {@code Runtime.exit} at {@link Exits}. */
final class ExitRewriter extends MethodVisitor {
  private static final String EXITS = Type.getInternalName(Exits.class);

  private ExitRewriter(MethodVisitor out) {
    super(Opcodes.ASM9, out);
  }

  static byte[] rewrite(byte[] classFile) {
    if (!new String(classFile, ISO_8859_1).contains("\0\4exit")) {
      return classFile;
    }
    ClassReader reader = new ClassReader(classFile);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            return new ExitRewriter(
                super.visitMethod(access, name, descriptor, signature, exceptions));
          }
        },
        0);
    return writer.toByteArray();
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    Handle exit = replacement(owner, name);
    if (exit == null) {
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    } else {
      super.visitMethodInsn(Opcodes.INVOKESTATIC, EXITS, exit.getName(), exit.getDesc(), false);
    }
  }

  /** Covers the method reference {@code System::exit}. */
  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle bootstrap, Object... arguments) {
    Object[] rewritten = arguments.clone();
    for (int i = 0; i < rewritten.length; i++) {
      if (rewritten[i] instanceof Handle target) {
        rewritten[i] = requireNonNullElse(replacement(target.getOwner(), target.getName()), target);
      }
    }
    super.visitInvokeDynamicInsn(name, descriptor, bootstrap, rewritten);
  }

  private static @Nullable Handle replacement(String owner, String name) {
    String descriptor =
        switch (owner + "." + name) {
          case "java/lang/System.exit" -> "(I)V";
          case "java/lang/Runtime.exit" -> "(Ljava/lang/Runtime;I)V";
          default -> null;
        };
    return descriptor == null
        ? null
        : new Handle(Opcodes.H_INVOKESTATIC, EXITS, "exit", descriptor, false);
  }
}
