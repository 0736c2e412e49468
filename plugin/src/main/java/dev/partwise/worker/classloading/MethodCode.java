package dev.partwise.worker.classloading;

import dev.partwise.worker.code.Code;
import dev.partwise.worker.code.MethodBody;
import java.util.List;

/** Answers questions about the code of a loaded class, from its class file. */
public final class MethodCode {

  private MethodCode() {}

  /** Returns the code that a loader finds, with calls followed inside the project. */
  public static Code of(ClassLoader loader) {
    return new Code(loader, JobClasses::isInProject);
  }

  /** Whether a method of this name has a {@code try} or {@code synchronized} block, or may have. */
  static boolean hasTry(ClassLoader loader, String className, String name) {
    List<MethodBody> methods = of(loader).declaredBy(className);
    return methods.isEmpty()
        || methods.stream().anyMatch(method -> method.name().equals(name) && method.hasTry());
  }

  public static boolean loadsNativeCode(ClassLoader loader, String className) {
    return of(loader).declaredBy(className).stream()
        .flatMap(method -> method.steps().stream())
        .anyMatch(
            step ->
                step.name().startsWith("load")
                    && step.owner().matches("java\\.lang\\.(System|Runtime)"));
  }
}
