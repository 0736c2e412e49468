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

/** What the code of one class refers to. */
public record ClassUses(ClassNode type, List<Use> uses, Set<String> strings) {
  /**
   * One reference.
   *
   * @param member empty where the class itself is meant
   * @param descriptor empty unless it is the call of a static method
   */
  public record Use(String owner, String member, String descriptor, boolean assigned) {}

  /** Stands for the comparator that Hadoop keeps for a class, as if that were a static field. */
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

  /** Takes the last class literal, which is what {@code WritableComparator.define} is given. */
  private void addCall(MethodInsnNode call, @Nullable String literal) {
    if (call.name.equals("define")
        && call.owner.equals("org/apache/hadoop/io/WritableComparator")) {
      // This changes the key's class, and lasts only as long as that does.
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
