package dev.partwise.worker.driver.classloading;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.worker.finding.code.ClassFiles;
import dev.partwise.worker.finding.code.MemberUse;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Answers questions about the code of a loaded class, from its class file. */
public final class MethodCode {

  private MethodCode() {}

  /** Returns the code that a loader finds, with calls followed inside the project. */
  public static ClassFiles of(ClassLoader loader) {
    return new ClassFiles(loader, JobClasses::isInProject);
  }

  /** Returns the strings in a class's code, with the fixed parts of those that it joins. */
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

  /** Whether a method of this name has a {@code try} or {@code synchronized} block, or may have. */
  static boolean hasTry(ClassLoader loader, String className, String name) {
    List<MethodNode> methods = of(loader).declaredBy(className);
    return methods.isEmpty()
        || methods.stream()
            .anyMatch(method -> method.name.equals(name) && !method.tryCatchBlocks.isEmpty());
  }

  public static boolean loadsNativeCode(ClassLoader loader, String className) {
    return of(loader).declaredBy(className).stream()
        .flatMap(method -> MemberUse.in(method).stream())
        .anyMatch(
            use ->
                use.name().startsWith("load")
                    && use.owner().matches("java\\.lang\\.(System|Runtime)"));
  }
}
