package dev.partwise.worker.classloading;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Has {@code Runtime.exit} call {@link Exits} first. That covers the classes that no {@link
 * JobClassLoader} can rewrite, and calls by reflection.
 */
public final class ExitAgent implements ClassFileTransformer {

  private static volatile boolean installed;

  private static volatile @Nullable Instrumentation jvm;

  private ExitAgent() {}

  public static void premain(String options, Instrumentation instrumentation)
      throws UnmodifiableClassException {
    jvm = instrumentation;
    ExitAgent agent = new ExitAgent();
    instrumentation.addTransformer(agent, true);
    instrumentation.retransformClasses(Runtime.class);
    // While any transformer is registered, the JVM reads each archived class from its jar.
    instrumentation.removeTransformer(agent);
    if (!installed) {
      throw new IllegalStateException("This JDK is newer than any that the plugin supports");
    }
  }

  /** Returns the classes that the JVM has loaded, if the agent is there to ask. */
  static Class<?>[] allLoadedClasses() {
    return jvm == null ? new Class<?>[0] : jvm.getAllLoadedClasses();
  }

  static boolean isInstalled() {
    return installed;
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes) {
    if (redefined != Runtime.class) {
      return bytes;
    }
    ClassReader reader = new ClassReader(bytes);
    ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String method, String descriptor, String signature, String[] exceptions) {
            MethodVisitor code =
                super.visitMethod(access, method, descriptor, signature, exceptions);
            return method.equals("exit") ? new CallingExits(code) : code;
          }
        },
        0);
    return writer.toByteArray();
  }

  /**
   * The JDK's classes cannot name the worker's, so the added code finds {@link Exits} by its name.
   */
  private static final class CallingExits extends MethodVisitor {

    private static final String LOADER = "java/lang/ClassLoader";
    private static final String CONSUMER = "java/util/function/IntConsumer";

    CallingExits(MethodVisitor out) {
      super(Opcodes.ASM9, out);
    }

    @Override
    public void visitCode() {
      super.visitCode();
      visitMethodInsn(
          Opcodes.INVOKESTATIC, LOADER, "getSystemClassLoader", "()L" + LOADER + ";", false);
      visitLdcInsn(Exits.class.getName());
      visitMethodInsn(
          Opcodes.INVOKEVIRTUAL,
          LOADER,
          "loadClass",
          "(Ljava/lang/String;)Ljava/lang/Class;",
          false);
      visitMethodInsn(
          Opcodes.INVOKEVIRTUAL, "java/lang/Class", "newInstance", "()Ljava/lang/Object;", false);
      visitTypeInsn(Opcodes.CHECKCAST, CONSUMER);
      visitVarInsn(Opcodes.ILOAD, 1);
      visitMethodInsn(Opcodes.INVOKEINTERFACE, CONSUMER, "accept", "(I)V", true);
      installed = true;
    }
  }
}
