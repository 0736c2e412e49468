package dev.partwise.run.weave;

import dev.partwise.protocol.hook.After;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Needs;
import dev.partwise.protocol.hook.Redirect;
import java.lang.annotation.Annotation;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A hook together with one Hadoop class that it applies to. A hook is a Partwise method, and calls
 * to it are inserted into Hadoop's bytecode.
 *
 * @param target the internal name of the Hadoop class
 * @param code the hook method itself
 * @param needs the fields and methods of Hadoop that are listed in the {@link Needs} annotation of
 *     the hook's class
 */
record HookMethod(
    Kind kind,
    Layer layer,
    String target,
    List<String> methods,
    boolean optional,
    Handle code,
    List<Member> needs) {
  /** A field or a method of Hadoop. */
  record Member(String owner, String name) {}

  /** The kind of hook, which is given by its annotation. */
  enum Kind {
    AROUND(Around.class),
    BEFORE(Before.class),
    AFTER(After.class),
    REDIRECT(Redirect.class);

    final Class<? extends Annotation> annotation;

    Kind(Class<? extends Annotation> annotation) {
      this.annotation = annotation;
    }
  }

  /**
   * Returns whether this hook matches a method's name and parameters.
   *
   * @param receiver the method's class, or null if the method is static
   */
  boolean fits(String name, @Nullable Type receiver, String descriptor) {
    Type[] parameters = Type.getArgumentTypes(code.getDesc());
    Type[] arguments = Type.getArgumentTypes(descriptor);
    boolean takesResult = kind == Kind.AFTER && !descriptor.endsWith(")V");
    int first = (kind == Kind.AROUND || takesResult ? 1 : 0) + (receiver == null ? 0 : 1);
    if (!methods.contains(name) || parameters.length != first + arguments.length) {
      return false;
    }
    for (int i = 0; i < arguments.length; i++) {
      Type parameter = parameters[first + i];
      boolean anyClass =
          parameter.equals(Type.getType(Object.class)) && arguments[i].getSort() >= Type.ARRAY;
      if (!anyClass && !parameter.equals(arguments[i])) {
        return false;
      }
    }
    return true;
  }

  /** Emits a call to this hook, and casts the returned value to {@code result} if necessary. */
  void call(MethodVisitor out, Type result) {
    out.visitMethodInsn(
        Opcodes.INVOKESTATIC, code.getOwner(), code.getName(), code.getDesc(), false);
    if (!result.equals(Type.getReturnType(code.getDesc()))) {
      out.visitTypeInsn(Opcodes.CHECKCAST, result.getInternalName());
    }
  }

  String describe() {
    return methods.get(0) + " in " + target.replace('/', '.');
  }

  /**
   * Returns whether the order of two hooks on the same Hadoop method matters but is undefined.
   * Hooks are ordered by their {@link Layer}. So the order is undefined for hooks that have the
   * same layer and are declared in different classes.
   */
  boolean tiesWith(HookMethod other) {
    boolean onlyWatches = layer == Layer.OBSERVER && (kind == Kind.BEFORE || kind == Kind.AFTER);
    return layer == other.layer && !onlyWatches && !code.getOwner().equals(other.code.getOwner());
  }
}
