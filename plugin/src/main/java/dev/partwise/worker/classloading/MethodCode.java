package dev.partwise.worker.classloading;

import dev.partwise.worker.code.ClassFiles;
import dev.partwise.worker.code.MemberUse;
import java.util.List;
import org.objectweb.asm.tree.MethodNode;

/** Answers questions about the code of a loaded class, from its class file. */
public final class MethodCode {

  private MethodCode() {}

  /** Returns the code that a loader finds, with calls followed inside the project. */
  public static ClassFiles of(ClassLoader loader) {
    return new ClassFiles(loader, JobClasses::isInProject);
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
