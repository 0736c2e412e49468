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

/** One annotation of a class that Maven's JVM cannot load, since it has no Hadoop. */
public final class AnnotationValues {
  private final Class<? extends Annotation> type;
  private final List<Object> namesAndValues;

  private AnnotationValues(Class<? extends Annotation> type, AnnotationNode node) {
    this.type = type;
    this.namesAndValues = requireNonNullElse(node.values, List.of());
  }

  /** Returns a class without the code of its methods. */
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
    // ASM gives a constant of an enum as its type and its name.
    return value instanceof String[] constant
        ? Stream.of(kind.getEnumConstants())
            .filter(each -> each.toString().equals(constant[1]))
            .findFirst()
            .orElseThrow()
        : kind.cast(value);
  }

  /** Returns the items of an element that is an array of strings; none if it is not given. */
  List<String> strings(String name) {
    return written(name) instanceof List<?> items
        ? items.stream().map(String.class::cast).toList()
        : List.of();
  }

  /** Whether an element is given as true. Not every annotation needs to have it. */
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
