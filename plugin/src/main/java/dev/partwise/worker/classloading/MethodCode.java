package dev.partwise.worker.classloading;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Answers questions about the code of a loaded class, from its class file. */
public final class MethodCode extends MethodVisitor {

  private boolean hasTry;
  private boolean loadsNativeCode;

  private MethodCode() {
    super(Opcodes.ASM9);
  }

  /** Whether a method of this name has a {@code try} or {@code synchronized} block, or may have. */
  static boolean hasTry(ClassLoader loader, String className, String method) {
    return read(loader, className, method::equals).map(code -> code.hasTry).orElse(true);
  }

  public static boolean loadsNativeCode(ClassLoader loader, String className) {
    return read(loader, className, method -> true).map(code -> code.loadsNativeCode).orElse(false);
  }

  @Override
  public void visitTryCatchBlock(Label start, Label end, Label handler, String type) {
    hasTry = true;
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    loadsNativeCode |= name.startsWith("load") && owner.matches("java/lang/(System|Runtime)");
  }

  private static Optional<MethodCode> read(
      ClassLoader loader, String className, Predicate<String> methods) {
    MethodCode code = new MethodCode();
    ClassVisitor chooser =
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            return methods.test(name) ? code : null;
          }
        };
    try (InputStream in = loader.getResourceAsStream(JobClasses.fileOf(className))) {
      new ClassReader(in).accept(chooser, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      return Optional.of(code);
    } catch (IOException | IllegalArgumentException e) {
      // It was made at run time, or is too new to be read.
      return Optional.empty();
    }
  }
}
