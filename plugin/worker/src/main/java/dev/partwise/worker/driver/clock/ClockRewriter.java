package dev.partwise.worker.driver.clock;

import dev.partwise.protocol.ClockCall;
import dev.partwise.protocol.WorkerClasses;
import dev.partwise.worker.driver.classloading.JobClasses;
import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Rewrites the project's classes and Joda-Time, so that they get the current time from {@link
 * StandingClock}.
 */
final class ClockRewriter implements ClassFileTransformer {
  private static final String STANDING = Type.getInternalName(StandingClock.class);
  private static final String CLOCK = "Ljava/time/Clock;";

  /**
   * The package prefix of the main class, such as {@code com.acme.}. Library classes with this
   * prefix are assumed to be written by the same team, so their calls to the clock are rewritten
   * like the project's.
   */
  private final String company;

  ClockRewriter(String mainClass) {
    Matcher start = Pattern.compile("(?!org\\.apache\\.)\\w+\\.\\w+\\.").matcher(mainClass);
    this.company = start.lookingAt() ? start.group() : mainClass;
  }

  static boolean isJodasClock(String name) {
    return name.endsWith("joda.time.DateTimeUtils$SystemMillisProvider");
  }

  @Override
  @SuppressWarnings("NullAway") // Returning null leaves the class unchanged.
  public byte[] transform(
      @Nullable ClassLoader loader,
      @Nullable String internalName,
      Class<?> redefined,
      ProtectionDomain domain,
      byte[] bytes) {
    String name = internalName == null || loader == null ? "" : internalName.replace('/', '.');
    if (name.isEmpty()
        || WorkerClasses.contains(name)
        || !(isJodasClock(name) || name.startsWith(company) || JobClasses.isInProject(name))) {
      return null;
    }
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, 0);
    // Loop by index, because rewriting a method may append a bridge method to this list, and
    // the new method must be rewritten too.
    for (int i = 0; i < type.methods.size(); i++) {
      rewrite(type.methods.get(i), type);
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }

  private static void rewrite(MethodNode method, ClassNode type) {
    for (AbstractInsnNode node : method.instructions.toArray()) {
      if (node instanceof MethodInsnNode call) {
        boolean ofTheParent =
            call.name.equals("<init>")
                && method.name.equals("<init>")
                && call.owner.equals(type.superName);
        ClockCall.of(call.owner, call.name, call.desc)
            .filter(kind -> kind != ClockCall.CALENDAR || !ofTheParent)
            .ifPresent(kind -> rewrite(kind, call, method.instructions));
      } else if (node instanceof InvokeDynamicInsnNode lambda) {
        for (int i = 0; i < lambda.bsmArgs.length; i++) {
          if (lambda.bsmArgs[i] instanceof Handle target
              && ClockCall.of(target.getOwner(), target.getName(), target.getDesc()).isPresent()) {
            lambda.bsmArgs[i] = bridgeTo(target, type);
          }
        }
      }
    }
  }

  private static void rewrite(ClockCall kind, MethodInsnNode call, InsnList code) {
    switch (kind) {
      case MILLIS -> code.set(call, standing("millis", "()J"));
      case DATE -> {
        code.insertBefore(call, standing("millis", "()J"));
        call.desc = "(J)V";
      }
      case CALENDAR -> {
        code.insert(call, standing("stop", "(Ljava/util/Calendar;)V"));
        code.insert(call, new InsnNode(Opcodes.DUP));
      }
      case NOW, NOW_IN_A_ZONE -> {
        int result = call.desc.indexOf(')');
        code.insertBefore(call, standing("clock", call.desc.substring(0, result + 1) + CLOCK));
        call.desc = "(" + CLOCK + call.desc.substring(result);
      }
      case CLOCK -> code.insert(call, standing("stop", "(" + CLOCK + ")" + CLOCK));
      case SOURCE -> code.set(call, standing("clock", "()" + CLOCK));
    }
  }

  /**
   * Adds a bridge method that calls the target of a method reference, so that the call can be
   * rewritten like any other.
   */
  private static Handle bridgeTo(Handle target, ClassNode type) {
    boolean constructs = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
    Type[] parameters = Type.getArgumentTypes(target.getDesc());
    Type result =
        constructs ? Type.getObjectType(target.getOwner()) : Type.getReturnType(target.getDesc());
    MethodNode bridge =
        new MethodNode(
            Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
            "clock$" + type.methods.size(),
            Type.getMethodDescriptor(result, parameters),
            null,
            null);
    if (constructs) {
      bridge.visitTypeInsn(Opcodes.NEW, target.getOwner());
      bridge.visitInsn(Opcodes.DUP);
    }
    for (int slot = 0; slot < parameters.length; slot++) {
      bridge.visitVarInsn(Opcodes.ALOAD, slot);
    }
    bridge.visitMethodInsn(
        constructs ? Opcodes.INVOKESPECIAL : Opcodes.INVOKESTATIC,
        target.getOwner(),
        target.getName(),
        target.getDesc(),
        target.isInterface());
    bridge.visitInsn(result.getOpcode(Opcodes.IRETURN));
    type.methods.add(bridge);
    return new Handle(
        Opcodes.H_INVOKESTATIC,
        type.name,
        bridge.name,
        bridge.desc,
        (type.access & Opcodes.ACC_INTERFACE) != 0);
  }

  private static MethodInsnNode standing(String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, STANDING, name, descriptor, false);
  }
}
