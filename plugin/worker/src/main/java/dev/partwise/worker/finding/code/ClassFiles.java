package dev.partwise.worker.finding.code;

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
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads the bytecode of the classes that a class loader can find. */
public final class ClassFiles {
  private final ClassLoader loader;
  private final Predicate<String> isOwn;
  private final Map<String, ClassNode> classes = new HashMap<>();

  /**
   * Creates a reader for the classes of a class loader.
   *
   * @param isOwn tests whether a class name belongs to the project; only calls to such classes are
   *     followed
   */
  public ClassFiles(ClassLoader loader, Predicate<String> isOwn) {
    this.loader = loader;
    this.isOwn = isOwn;
  }

  /**
   * Returns the methods that a class declares. The list is empty if the class was generated at run
   * time, or if its class file version is too new to read.
   */
  public List<MethodNode> declaredBy(String type) {
    return classFile(type).methods;
  }

  /**
   * Returns a class's methods with this name. If it declares none, returns those of the nearest
   * superclass that does.
   */
  public List<MethodNode> named(String type, String name) {
    return named(type, name, any -> true);
  }

  /** Like {@link #named}, but ignores methods that are inherited from outside the project. */
  public List<MethodNode> ownNamed(String type, String name) {
    return named(type, name, isOwn);
  }

  /**
   * Returns the field accesses and calls in the given methods, in bytecode order. Calls into the
   * user's project are followed: each such call is followed in the list by the field accesses and
   * calls of its target.
   */
  public List<MemberUse> trace(List<MethodNode> methods) {
    List<MemberUse> uses = new ArrayList<>();
    Set<MethodNode> seen = new HashSet<>();
    methods.forEach(method -> trace(method, uses, seen));
    return uses;
  }

  /** Whether a field may change: true unless the class declares it final. */
  public boolean isVariable(String type, String field) {
    return classFile(type).fields.stream()
        .noneMatch(each -> each.name.equals(field) && (each.access & Opcodes.ACC_FINAL) != 0);
  }

  /** Whether {@code type} is {@code ancestor} or extends it. Only classes of the project count. */
  public boolean isA(String type, String ancestor) {
    for (String each = type; each != null && isOwn.test(each); each = parentOf(each)) {
      if (each.equals(ancestor)) {
        return true;
      }
    }
    return false;
  }

  private List<MethodNode> named(String type, String name, Predicate<String> counts) {
    for (String each = type; each != null && counts.test(each); each = parentOf(each)) {
      List<MethodNode> found =
          declaredBy(each).stream()
              .filter(
                  method -> method.name.equals(name) && (method.access & Opcodes.ACC_BRIDGE) == 0)
              .toList();
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  private void trace(MethodNode method, List<MemberUse> uses, Set<MethodNode> seen) {
    if (!seen.add(method)) {
      return;
    }
    for (MemberUse use : MemberUse.in(method)) {
      uses.add(use);
      for (MethodNode called : ownNamed(use.owner(), use.name())) {
        if (called.desc.equals(use.descriptor())) {
          trace(called, uses, seen);
        }
      }
    }
  }

  /** Returns the name of a class's superclass, or null if it has none or cannot be read. */
  public @Nullable String parentOf(String type) {
    String parent = classFile(type).superName;
    return parent == null ? null : parent.replace('/', '.');
  }

  private ClassNode classFile(String type) {
    return classes.computeIfAbsent(type, this::read);
  }

  private ClassNode read(String type) {
    try (InputStream in = loader.getResourceAsStream(type.replace('.', '/') + ".class")) {
      ClassNode file = new ClassNode();
      new ClassReader(in).accept(file, ClassReader.SKIP_FRAMES);
      return file;
    } catch (IOException | IllegalArgumentException e) {
      return new ClassNode();
    }
  }
}
