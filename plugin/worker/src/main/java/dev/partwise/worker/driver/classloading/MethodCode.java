package dev.partwise.worker.driver.classloading;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.worker.finding.code.ClassFiles;
import dev.partwise.worker.finding.code.MemberUse;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Answers questions about the code of a loaded class, from its class file. */
public final class MethodCode {

  private MethodCode() {}

  /**
   * Returns an object that reads class files through {@code loader}. When that object follows
   * method calls in the bytecode, it only enters the project's own classes.
   */
  public static ClassFiles of(ClassLoader loader) {
    return new ClassFiles(loader, JobClasses::isInProject);
  }

  /**
   * Returns the string constants in a class's code, including the constant parts of string
   * concatenations.
   */
  public static List<String> textsIn(Class<?> type) {
    ClassLoader loader =
        requireNonNullElse(type.getClassLoader(), ClassLoader.getSystemClassLoader());
    return of(loader).declaredBy(type.getName()).stream()
        .flatMap(method -> Stream.of(method.instructions.toArray()))
        .flatMap(
            node ->
                node instanceof InvokeDynamicInsnNode joined
                    ? Stream.of(joined.bsmArgs)
                    : Stream.ofNullable(node instanceof LdcInsnNode constant ? constant.cst : null))
        .filter(String.class::isInstance)
        .flatMap(text -> Stream.of(((String) text).split("\1")))
        .toList();
  }

  /**
   * Returns whether a stack frame may be inside a block that would react to an {@link Error}: a
   * {@code finally} or {@code synchronized} block, or a {@code catch} of {@code Throwable} or
   * {@code Error}.
   *
   * @param isWrapped whether reflection has wrapped the error in an exception, so that any {@code
   *     catch} block counts
   */
  static boolean reactsToErrors(ClassLoader loader, StackTraceElement frame, boolean isWrapped) {
    List<MethodNode> methods = of(loader).declaredBy(frame.getClassName());
    return methods.isEmpty()
        || methods.stream()
            .filter(method -> method.name.equals(frame.getMethodName()))
            .anyMatch(
                method ->
                    method.tryCatchBlocks.stream()
                        .anyMatch(
                            block ->
                                (isWrapped || catchesErrors(block))
                                    && covers(method, block, frame.getLineNumber())));
  }

  private static boolean catchesErrors(TryCatchBlockNode block) {
    return block.type == null || block.type.matches("java/lang/(Throwable|Error)");
  }

  private static boolean covers(MethodNode method, TryCatchBlockNode block, int line) {
    int current = -1;
    boolean inside = false;
    for (AbstractInsnNode node : method.instructions) {
      inside = node.equals(block.start) || (inside && !node.equals(block.end));
      if (node instanceof LineNumberNode number) {
        current = number.line;
      } else if (inside && node.getOpcode() >= 0 && (current == line || current < 0 || line < 0)) {
        return true;
      }
    }
    return false;
  }

  public static boolean loadsNativeCode(ClassLoader loader, String className) {
    return of(loader).declaredBy(className).stream()
        .flatMap(method -> MemberUse.in(method).stream())
        .anyMatch(
            use ->
                use.name().startsWith("load")
                    && use.owner().matches("java\\.lang\\.(System|Runtime)"));
  }

  /**
   * Returns whether a stack frame is inside a {@code try} block that has a {@code catch} for this
   * type of exception.
   */
  public static boolean catches(ClassLoader loader, StackTraceElement frame, Class<?> thrown) {
    List<String> types =
        Stream.<Class<?>>iterate(thrown, type -> type != null, Class::getSuperclass)
            .map(type -> type.getName().replace('.', '/'))
            .toList();
    return of(loader).declaredBy(frame.getClassName()).stream()
        .filter(method -> method.name.equals(frame.getMethodName()))
        .anyMatch(
            method ->
                method.tryCatchBlocks.stream()
                    .anyMatch(
                        block ->
                            block.type != null
                                && types.contains(block.type)
                                && covers(method, block, frame.getLineNumber())));
  }
}
