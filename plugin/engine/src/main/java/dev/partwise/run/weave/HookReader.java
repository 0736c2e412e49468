package dev.partwise.run.weave;

import dev.partwise.protocol.hook.After;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Needs;
import dev.partwise.protocol.hook.Redirect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the hooks in a class file, which Maven's JVM could not load: it has no Hadoop. */
final class HookReader {
  private static final Map<String, HookMethod.Kind> KINDS =
      Map.of(
          Type.getDescriptor(Around.class), HookMethod.Kind.AROUND,
          Type.getDescriptor(Before.class), HookMethod.Kind.BEFORE,
          Type.getDescriptor(After.class), HookMethod.Kind.AFTER,
          Type.getDescriptor(Redirect.class), HookMethod.Kind.REDIRECT);

  private HookReader() {}

  static List<HookMethod> read(byte[] classFile) {
    ClassNode type = outline(classFile);
    List<HookMethod.Member> needs = new ArrayList<>();
    for (AnnotationNode annotation : orNone(type.invisibleAnnotations)) {
      if (annotation.desc.equals(Type.getDescriptor(Needs.class))) {
        String owner = internalName(value(annotation, "in", ""));
        value(annotation, "members", List.<String>of())
            .forEach(name -> needs.add(new HookMethod.Member(owner, name)));
      }
    }
    List<HookMethod> hooks = new ArrayList<>();
    for (MethodNode method : type.methods) {
      for (AnnotationNode annotation : orNone(method.invisibleAnnotations)) {
        HookMethod.Kind kind = KINDS.get(annotation.desc);
        if (kind != null) {
          Handle code =
              new Handle(Opcodes.H_INVOKESTATIC, type.name, method.name, method.desc, false);
          List<String> names = value(annotation, "method", List.of(method.name));
          boolean optional = value(annotation, "optional", false);
          for (String target : value(annotation, "in", List.<String>of())) {
            hooks.add(
                new HookMethod(
                    kind, layerOf(type), internalName(target), names, optional, code, needs));
          }
        }
      }
    }
    return hooks;
  }

  private static Layer layerOf(ClassNode type) {
    for (AnnotationNode annotation : orNone(type.invisibleAnnotations)) {
      if (annotation.desc.equals(Type.getDescriptor(Hooks.class))) {
        // ASM gives a constant of an enum as its type and its name.
        return Layer.valueOf(value(annotation, "value", new String[2])[1]);
      }
    }
    throw new IllegalStateException(type.name + " has hooks, and needs @Hooks to order them.");
  }

  /** Returns a class without the code of its methods. */
  static ClassNode outline(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.SKIP_CODE);
    return type;
  }

  private static String internalName(String inHadoop) {
    return "org/apache/hadoop/" + inHadoop.replace('.', '/');
  }

  private static List<AnnotationNode> orNone(@Nullable List<AnnotationNode> annotations) {
    return annotations == null ? List.of() : annotations;
  }

  @SuppressWarnings("unchecked") // The compiler has checked the annotation's values.
  private static <T> T value(AnnotationNode annotation, String name, T otherwise) {
    for (int i = 0; i < annotation.values.size(); i += 2) {
      if (annotation.values.get(i).equals(name)) {
        return (T) annotation.values.get(i + 1);
      }
    }
    return otherwise;
  }
}
