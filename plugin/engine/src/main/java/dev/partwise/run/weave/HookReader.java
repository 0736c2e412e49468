package dev.partwise.run.weave;

import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Needs;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the hooks in a class file. A hook is an annotated Partwise method, and calls to it are
 * inserted into Hadoop's bytecode.
 */
final class HookReader {
  private HookReader() {}

  static List<HookMethod> read(byte[] classFile) {
    ClassNode type = AnnotationValues.outline(classFile);
    List<HookMethod> hooks = new ArrayList<>();
    for (MethodNode method : type.methods) {
      for (HookMethod.Kind kind : HookMethod.Kind.values()) {
        AnnotationValues.on(method, kind.annotation)
            .ifPresent(values -> hooks.addAll(hooksOf(type, method, kind, values)));
      }
    }
    return hooks;
  }

  private static List<HookMethod> hooksOf(
      ClassNode type, MethodNode method, HookMethod.Kind kind, AnnotationValues values) {
    Layer layer =
        AnnotationValues.on(type, Hooks.class)
            .orElseThrow(
                () ->
                    new IllegalStateException(
                        type.name + " has hooks, and needs @Hooks to order them."))
            .get("value", Layer.class);
    Handle code = new Handle(Opcodes.H_INVOKESTATIC, type.name, method.name, method.desc, false);
    List<String> names =
        values.strings("method").isEmpty() ? List.of(method.name) : values.strings("method");
    return values.strings("in").stream()
        .map(
            target ->
                new HookMethod(
                    kind,
                    layer,
                    internalName(target),
                    names,
                    values.isSet("optional"),
                    code,
                    needsOf(type)))
        .toList();
  }

  private static List<HookMethod.Member> needsOf(ClassNode type) {
    return AnnotationValues.on(type, Needs.class).stream()
        .flatMap(
            needs ->
                needs.strings("members").stream()
                    .map(
                        name ->
                            new HookMethod.Member(
                                internalName(needs.get("in", String.class)), name)))
        .toList();
  }

  private static String internalName(String inHadoop) {
    return "org/apache/hadoop/" + inHadoop.replace('.', '/');
  }
}
