package dev.partwise.run.weave;

import static java.util.Objects.requireNonNullElse;

import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The values of one annotation, read from a class file. Maven's JVM cannot load the worker's
 * classes, because it has no Hadoop on its class path.
 */
public final class AnnotationValues {
  private final Class<? extends Annotation> type;
  private final List<Object> namesAndValues;

  private AnnotationValues(Class<? extends Annotation> type, AnnotationNode node) {
    this.type = type;
    this.namesAndValues = requireNonNullElse(node.values, List.of());
  }

  /** Parses a class file, skipping the code of its methods. */
  public static ClassNode outline(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.SKIP_CODE);
    return type;
  }

  public static Optional<AnnotationValues> on(ClassNode owner, Class<? extends Annotation> type) {
    return find(type, Stream.of(owner.visibleAnnotations, owner.invisibleAnnotations));
  }

  static Optional<AnnotationValues> on(MethodNode owner, Class<? extends Annotation> type) {
    return find(type, Stream.of(owner.visibleAnnotations, owner.invisibleAnnotations));
  }

  /** Returns the value of an element, or its default. */
  public <T> T get(String name, Class<T> kind) {
    Object value = written(name);
    if (value == null) {
      return kind.cast(defaultOf(name));
    }
    // ASM represents an enum constant as an array of its type and its name.
    return value instanceof String[] constant
        ? Stream.of(kind.getEnumConstants())
            .filter(each -> each.toString().equals(constant[1]))
            .findFirst()
            .orElseThrow()
        : kind.cast(value);
  }

  /** Returns the items of a string array element, or an empty list if the element is absent. */
  List<String> strings(String name) {
    return written(name) instanceof List<?> items
        ? items.stream().map(String.class::cast).toList()
        : List.of();
  }

  /**
   * Returns whether a boolean element is explicitly true. Returns false if the annotation has no
   * such element.
   */
  boolean isSet(String name) {
    return Boolean.TRUE.equals(written(name));
  }

  private @Nullable Object written(String name) {
    for (int i = 0; i < namesAndValues.size(); i += 2) {
      if (namesAndValues.get(i).equals(name)) {
        return namesAndValues.get(i + 1);
      }
    }
    return null;
  }

  private Object defaultOf(String name) {
    try {
      return type.getMethod(name).getDefaultValue();
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(type + " has no element " + name, e);
    }
  }

  private static Optional<AnnotationValues> find(
      Class<? extends Annotation> type, Stream<@Nullable List<AnnotationNode>> lists) {
    return lists
        .filter(Objects::nonNull)
        .flatMap(List::stream)
        .filter(node -> node.desc.equals(Type.getDescriptor(type)))
        .findFirst()
        .map(node -> new AnnotationValues(type, node));
  }
}
