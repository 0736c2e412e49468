package dev.partwise.run.classfile;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The classes, members and strings that one class's bytecode refers to. */
public record ClassUses(ClassNode type, List<Use> uses, Set<String> strings) {
  /**
   * One reference in the bytecode.
   *
   * @param member empty for a reference to the class itself
   * @param descriptor the method's descriptor for a static call, and otherwise empty
   * @param assigned whether the code assigns to a static field
   */
  public record Use(String owner, String member, String descriptor, boolean assigned) {}

  /**
   * The member name that stands for the comparator that Hadoop registers for a key class. The
   * analysis treats that comparator as if it were a static field of the key class.
   */
  public static final String COMPARATOR = "<comparator>";

  public static ClassUses of(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    ClassUses found = new ClassUses(type, new ArrayList<>(), new LinkedHashSet<>());
    found.addClass(type.superName);
    type.interfaces.forEach(found::addClass);
    type.methods.forEach(found::addCode);
    return found;
  }

  public boolean declares(String member) {
    return type.fields.stream().anyMatch(field -> field.name.equals(member))
        || type.methods.stream().anyMatch(method -> method.name.equals(member));
  }

  private void addCode(MethodNode method) {
    String literal = null;
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof FieldInsnNode field) {
        uses.add(new Use(field.owner, field.name, "", node.getOpcode() == Opcodes.PUTSTATIC));
      } else if (node instanceof MethodInsnNode call) {
        addCall(call, literal);
      } else if (node instanceof InvokeDynamicInsnNode dynamic) {
        addConstant(dynamic.bsm);
        List.of(dynamic.bsmArgs).forEach(this::addConstant);
      } else if (node instanceof LdcInsnNode load) {
        addConstant(load.cst);
        literal = load.cst instanceof Type named ? named.getInternalName() : literal;
      }
    }
  }

  /**
   * Adds a method call.
   *
   * @param literal the last class literal before the call. If the call is {@code
   *     WritableComparator.define}, this literal is assumed to be the key class.
   */
  private void addCall(MethodInsnNode call, @Nullable String literal) {
    if (call.name.equals("define")
        && call.owner.equals("org/apache/hadoop/io/WritableComparator")) {
      // Treat registering a comparator as assigning a static field of the key class, since the
      // registration only matters while that class is in use.
      uses.add(new Use(requireNonNullElse(literal, call.owner), COMPARATOR, "", true));
    } else if (!call.owner.startsWith("[")) {
      uses.add(
          new Use(
              call.owner,
              call.name,
              call.getOpcode() == Opcodes.INVOKESTATIC ? call.desc : "",
              false));
    }
  }

  private void addConstant(Object constant) {
    if (constant instanceof String text) {
      strings.add(text);
    } else if (constant instanceof Type named && named.getSort() == Type.OBJECT) {
      addClass(named.getInternalName());
    } else if (constant instanceof Handle handle) {
      boolean isStatic = handle.getTag() == Opcodes.H_INVOKESTATIC;
      uses.add(
          new Use(handle.getOwner(), handle.getName(), isStatic ? handle.getDesc() : "", false));
    }
  }

  private void addClass(String name) {
    uses.add(new Use(name, "", "", false));
  }
}
