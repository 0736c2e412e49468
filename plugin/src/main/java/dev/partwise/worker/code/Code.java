package dev.partwise.worker.code;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The methods of the classes that one loader finds. */
public final class Code {
  private final ClassLoader loader;
  private final Predicate<String> isOwn;
  private final Map<String, ClassFile> classes = new HashMap<>();

  /** Takes a test for the names of the classes into which calls are followed. */
  public Code(ClassLoader loader, Predicate<String> isOwn) {
    this.loader = loader;
    this.isOwn = isOwn;
  }

  /** Returns none for a class that was made at run time, or is too new to be read. */
  public List<MethodBody> declaredBy(String type) {
    return classFile(type).methods;
  }

  /** Returns the methods of this name in a class or else in its nearest ancestor that has any. */
  public List<MethodBody> named(String type, String name) {
    for (String each = type; each != null; each = classFile(each).parent) {
      List<MethodBody> found =
          declaredBy(each).stream()
              .filter(method -> method.name().equals(name) && !method.isBridge())
              .toList();
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  /**
   * Returns the steps of some methods, each call followed by those of the own method that it calls.
   */
  public List<Step> trace(List<MethodBody> methods) {
    List<Step> steps = new ArrayList<>();
    Set<MethodBody> seen = new HashSet<>();
    methods.forEach(method -> trace(method, steps, seen));
    return steps;
  }

  /** Whether a class is the other one, or extends it. */
  public boolean isA(String type, String ancestor) {
    for (String each = type; each != null && isOwn.test(each); each = classFile(each).parent) {
      if (each.equals(ancestor)) {
        return true;
      }
    }
    return false;
  }

  private void trace(MethodBody method, List<Step> steps, Set<MethodBody> seen) {
    if (!seen.add(method)) {
      return;
    }
    for (Step step : method.steps()) {
      steps.add(step);
      if (step.isCall() && isOwn.test(step.owner())) {
        for (MethodBody called : named(step.owner(), step.name())) {
          if (called.descriptor().equals(step.descriptor()) && isOwn.test(called.owner())) {
            trace(called, steps, seen);
          }
        }
      }
    }
  }

  private ClassFile classFile(String type) {
    return classes.computeIfAbsent(type, this::read);
  }

  private ClassFile read(String type) {
    try (InputStream in = loader.getResourceAsStream(type.replace('.', '/') + ".class")) {
      ClassFile file = new ClassFile(type);
      new ClassReader(in).accept(file, ClassReader.SKIP_FRAMES);
      return file;
    } catch (IOException | IllegalArgumentException e) {
      return new ClassFile(type);
    }
  }

  private static final class ClassFile extends ClassVisitor {
    private final String type;
    private final List<MethodBody> methods = new ArrayList<>();
    private @Nullable String parent;

    ClassFile(String type) {
      super(Opcodes.ASM9);
      this.type = type;
    }

    @Override
    public void visit(
        int version,
        int access,
        String name,
        String signature,
        @Nullable String superclass,
        String[] interfaces) {
      parent = superclass == null ? null : superclass.replace('/', '.');
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      MethodBody method = new MethodBody(type, access, name, descriptor);
      methods.add(method);
      return method;
    }
  }
}
