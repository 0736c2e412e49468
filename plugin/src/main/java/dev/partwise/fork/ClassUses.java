package dev.partwise.fork;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What the code of one class refers to, read from its class file. */
final class ClassUses extends ClassVisitor {

  /**
   * One reference.
   *
   * @param member empty where the class itself is meant
   * @param descriptor empty unless it is the call of a static method
   */
  record Use(String owner, String member, String descriptor, boolean assigned) {}

  /** Stands for the comparator that Hadoop keeps for a class, as if that were a static field. */
  static final String COMPARATOR = "<comparator>";

  private final List<Use> uses = new ArrayList<>();
  private final Set<String> strings = new LinkedHashSet<>();
  private final Set<String> members = new HashSet<>();
  private String superclass = "";

  private ClassUses() {
    super(Opcodes.ASM9);
  }

  static ClassUses of(byte[] classFile) {
    ClassUses uses = new ClassUses();
    new ClassReader(classFile).accept(uses, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return uses;
  }

  List<Use> uses() {
    return uses;
  }

  Set<String> strings() {
    return strings;
  }

  String superclass() {
    return superclass;
  }

  boolean declares(String member) {
    return members.contains(member);
  }

  @Override
  public void visit(
      int version, int access, String name, String signature, String parent, String[] interfaces) {
    superclass = parent;
    addClass(parent);
    for (String each : interfaces) {
      addClass(each);
    }
  }

  @Override
  public @Nullable FieldVisitor visitField(
      int access, String name, String descriptor, String signature, Object value) {
    members.add(name);
    return null;
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    members.add(name);
    return new Code();
  }

  private void addClass(String name) {
    uses.add(new Use(name, "", "", false));
  }

  private final class Code extends MethodVisitor {

    /** The last class literal, which is what {@code WritableComparator.define} is given. */
    private String literal = "";

    Code() {
      super(Opcodes.ASM9);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
      uses.add(new Use(owner, name, "", opcode == Opcodes.PUTSTATIC));
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      if (name.equals("define") && owner.equals("org/apache/hadoop/io/WritableComparator")) {
        // This changes the key's class, and lasts only as long as that does.
        uses.add(new Use(literal.isEmpty() ? owner : literal, COMPARATOR, "", true));
      } else if (!owner.startsWith("[")) {
        uses.add(new Use(owner, name, opcode == Opcodes.INVOKESTATIC ? descriptor : "", false));
      }
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      visitLdcInsn(bootstrap);
      for (Object argument : arguments) {
        visitLdcInsn(argument);
      }
    }

    @Override
    public void visitLdcInsn(Object constant) {
      if (constant instanceof String text) {
        strings.add(text);
      } else if (constant instanceof Type type && type.getSort() == Type.OBJECT) {
        literal = type.getInternalName();
        addClass(literal);
      } else if (constant instanceof Handle handle) {
        boolean isStatic = handle.getTag() == Opcodes.H_INVOKESTATIC;
        uses.add(
            new Use(handle.getOwner(), handle.getName(), isStatic ? handle.getDesc() : "", false));
      }
    }
  }
}
