package dev.partwise.worker.hook.jdk;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Inserts calls to {@link JdkCalls} into the bytecode of one class. */
final class JdkWeaver extends ClassVisitor {
  private static final String LOADER = "java/lang/ClassLoader";
  private static final String CONSUMER = "java/util/function/BiConsumer";
  private static final String PATH = "Lsun/nio/fs/UnixPath;";
  private static final String FOLDER_STREAM = "sun/nio/fs/UnixDirectoryStream";
  private static final Set<String> REPLACEABLE =
      Set.of("Ljava/io/File;", "Ljava/nio/file/Path;", "Ljava/lang/String;");

  /**
   * The wrapper classes of the primitive types, in the order of ASM's {@link Type#getSort}
   * constants.
   */
  private static final List<String> WRAPPERS =
      List.of("Boolean", "Character", "Byte", "Short", "Integer", "Float", "Long", "Double");

  /**
   * A local variable slot for the inserted code. No instrumented method has this many local
   * variables.
   */
  private static final int SPARE_SLOT = 64;

  private final String owner;
  private final boolean lookups;
  private final Set<String> placed;
  private boolean hasFrames;

  private JdkWeaver(ClassWriter out, String owner, boolean lookups, Set<String> placed) {
    super(Opcodes.ASM9, out);
    this.owner = owner;
    this.lookups = lookups;
    this.placed = placed;
  }

  /**
   * Returns the instrumented class file.
   *
   * @param placed receives the owner and signature of each method that was instrumented
   */
  static byte[] weave(byte[] classFile, String owner, boolean lookups, Set<String> placed) {
    ClassReader reader = new ClassReader(classFile);
    // The added code has no branches and one handler, so the stack map frames stay right.
    ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
    reader.accept(new JdkWeaver(writer, owner, lookups, placed), 0);
    return writer.toByteArray();
  }

  @Override
  public void visit(
      int version, int access, String name, String generics, String parent, String[] interfaces) {
    hasFrames = (version & 0xFFFF) >= Opcodes.V1_6;
    super.visit(version, access, name, generics, parent, interfaces);
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String generics, String[] exceptions) {
    MethodVisitor code = super.visitMethod(access, name, descriptor, generics, exceptions);
    String whole = name.concat(descriptor);
    for (JdkMethod method : JdkMethod.values()) {
      for (String signature : method.signatures()) {
        if (method.owner().equals(owner)
            && whole.startsWith(signature)
            && (lookups || !method.isLookup())) {
          return new Telling(
              code, method, signature, (access & Opcodes.ACC_STATIC) == 0, descriptor);
        }
      }
    }
    return code;
  }

  private final class Telling extends MethodVisitor {
    private final JdkMethod method;
    private final String signature;
    private final Type result;
    private final Label body = new Label();

    /**
     * The types of the instrumented method's receiver ({@code this}), if it has one, and of its
     * arguments.
     */
    private final List<Type> values = new ArrayList<>();

    Telling(
        MethodVisitor out,
        JdkMethod method,
        String signature,
        boolean hasReceiver,
        String descriptor) {
      super(Opcodes.ASM9, out);
      this.method = method;
      this.signature = signature;
      this.result = Type.getReturnType(descriptor);
      if (hasReceiver) {
        values.add(Type.getType(owner.equals(File.class.getName()) ? File.class : Object.class));
      }
      values.addAll(List.of(Type.getArgumentTypes(descriptor)));
    }

    @Override
    public void visitCode() {
      super.visitCode();
      placed.add(owner.concat(signature));
      if (!method.tellsOfResult()) {
        tell(0);
        for (int index = 0; index < values.size(); index++) {
          if (REPLACEABLE.contains(values.get(index).getDescriptor())) {
            super.visitInsn(Opcodes.DUP);
            load(index, values.get(index));
            visitVarInsn(Opcodes.ASTORE, slotOf(index));
          }
        }
        super.visitInsn(Opcodes.POP);
      }
      super.visitLabel(body);
    }

    @Override
    public void visitMaxs(int stack, int locals) {
      if (method.isSql()) {
        // Add this catch-all handler last, so that the method's own handlers take precedence.
        Label handler = new Label();
        super.visitTryCatchBlock(body, handler, handler, null);
        super.visitLabel(handler);
        if (hasFrames) {
          super.visitFrame(Opcodes.F_FULL, 0, null, 1, new Object[] {"java/lang/Throwable"});
        }
        tellOfEnd(JdkMethod.SQL_THREW, true);
        super.visitInsn(Opcodes.ATHROW);
      }
      super.visitMaxs(stack, locals);
    }

    /**
     * Emits code that tells the listeners that the method has returned or thrown. If {@code
     * hasObject} is true, the listeners receive the result or exception from the top of the stack.
     * The stack is left unchanged.
     */
    private void tellOfEnd(JdkMethod end, boolean hasObject) {
      if (hasObject) {
        super.visitInsn(Opcodes.DUP);
        visitVarInsn(Opcodes.ASTORE, SPARE_SLOT);
      }
      begin(end, 1);
      if (hasObject) {
        store(0, SPARE_SLOT, Type.getType(Object.class));
      }
      accept();
    }

    @Override
    public void visitInsn(int opcode) {
      if (opcode == Opcodes.ARETURN && method.tellsOfResult()) {
        visitVarInsn(Opcodes.ASTORE, SPARE_SLOT);
        tell(1);
        load(0, result);
      } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN && method.isSql()) {
        tellOfEnd(JdkMethod.SQL_RETURNED, opcode == Opcodes.ARETURN);
      }
      super.visitInsn(opcode);
    }

    /**
     * Emits the call to {@link JdkCalls}, and leaves the array of arguments on the stack.
     *
     * @param results 1 if the method's result is placed before the arguments, and otherwise 0
     */
    private void tell(int results) {
      begin(method, results + values.size());
      if (results > 0) {
        store(0, SPARE_SLOT, result);
      }
      for (int index = 0; index < values.size(); index++) {
        store(results + index, slotOf(index), values.get(index));
      }
      super.visitInsn(Opcodes.DUP_X2);
      accept();
    }

    private void accept() {
      visitMethodInsn(
          Opcodes.INVOKEINTERFACE,
          CONSUMER,
          "accept",
          "(Ljava/lang/Object;Ljava/lang/Object;)V",
          true);
    }

    private int slotOf(int index) {
      int slot = 0;
      for (Type earlier : values.subList(0, index)) {
        slot += earlier.getSize();
      }
      return slot;
    }

    private void load(int index, Type type) {
      visitIntInsn(Opcodes.BIPUSH, index);
      super.visitInsn(Opcodes.AALOAD);
      visitTypeInsn(Opcodes.CHECKCAST, type.getInternalName());
    }

    /**
     * Emits code that pushes a {@link JdkCalls}, the event's name and an empty array. JDK classes
     * cannot link to the worker's classes, so the code loads {@code JdkCalls} by reflection.
     */
    private void begin(JdkMethod event, int length) {
      visitMethodInsn(
          Opcodes.INVOKESTATIC, LOADER, "getSystemClassLoader", "()L" + LOADER + ";", false);
      visitLdcInsn(JdkCalls.class.getName());
      visitMethodInsn(
          Opcodes.INVOKEVIRTUAL,
          LOADER,
          "loadClass",
          "(Ljava/lang/String;)Ljava/lang/Class;",
          false);
      visitMethodInsn(
          Opcodes.INVOKEVIRTUAL, "java/lang/Class", "newInstance", "()Ljava/lang/Object;", false);
      visitTypeInsn(Opcodes.CHECKCAST, CONSUMER);
      visitLdcInsn(event.name());
      visitIntInsn(Opcodes.BIPUSH, length);
      visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
    }

    /**
     * Emits code that stores a local variable in the array of arguments, boxing it if it is
     * primitive.
     */
    private void store(int index, int slot, Type type) {
      super.visitInsn(Opcodes.DUP);
      visitIntInsn(Opcodes.BIPUSH, index);
      visitVarInsn(type.getOpcode(Opcodes.ILOAD), slot);
      if (type.getSort() < Type.ARRAY) {
        String wrapper = "java/lang/".concat(WRAPPERS.get(type.getSort() - Type.BOOLEAN));
        visitMethodInsn(
            Opcodes.INVOKESTATIC, wrapper, "valueOf", "(" + type + ")L" + wrapper + ";", false);
      } else if (method == JdkMethod.NIO_DELETE_IN_FOLDER && index == 0) {
        visitFieldInsn(Opcodes.GETFIELD, owner.replace('.', '/'), "ds", "L" + FOLDER_STREAM + ";");
        visitMethodInsn(Opcodes.INVOKEVIRTUAL, FOLDER_STREAM, "directory", "()" + PATH, false);
      } else if ((method == JdkMethod.NIO_CHANGE_TIMES || method == JdkMethod.NIO_CHANGE_ACCESS)
          && index == 0) {
        visitFieldInsn(Opcodes.GETFIELD, owner.replace('.', '/'), "file", PATH);
      }
      super.visitInsn(Opcodes.AASTORE);
    }
  }
}
