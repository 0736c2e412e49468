package dev.partwise.weave;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Finds the hooks in a class file, which Maven's JVM could not load: it has no Hadoop. */
final class HookReader extends ClassVisitor {
  private static final Map<String, Hook.Kind> KINDS =
      Map.of(
          Type.getDescriptor(Around.class),
          Hook.Kind.AROUND,
          Type.getDescriptor(Before.class),
          Hook.Kind.BEFORE,
          Type.getDescriptor(After.class),
          Hook.Kind.AFTER,
          Type.getDescriptor(Redirect.class),
          Hook.Kind.REDIRECT);

  private final List<Hook> hooks = new ArrayList<>();
  private final String owner;

  private HookReader(String owner) {
    super(Opcodes.ASM9);
    this.owner = owner;
  }

  static List<Hook> read(byte[] classFile) {
    ClassReader reader = new ClassReader(classFile);
    HookReader visitor = new HookReader(reader.getClassName());
    reader.accept(visitor, ClassReader.SKIP_CODE);
    return visitor.hooks;
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    Handle code = new Handle(Opcodes.H_INVOKESTATIC, owner, name, descriptor, false);
    return new MethodVisitor(api) {
      @Override
      public @Nullable AnnotationVisitor visitAnnotation(String type, boolean visible) {
        Hook.Kind kind = KINDS.get(type);
        return kind == null ? null : new Values(kind, code);
      }
    };
  }

  private final class Values extends AnnotationVisitor {
    private final List<String> targets = new ArrayList<>();
    private final List<String> methods = new ArrayList<>();
    private final Hook.Kind kind;
    private final Handle code;
    private boolean optional;

    Values(Hook.Kind kind, Handle code) {
      super(Opcodes.ASM9);
      this.kind = kind;
      this.code = code;
    }

    @Override
    public void visit(String name, Object value) {
      optional = (Boolean) value;
    }

    @Override
    public AnnotationVisitor visitArray(String array) {
      return new AnnotationVisitor(api) {
        @Override
        public void visit(String name, Object value) {
          (array.equals("in") ? targets : methods).add((String) value);
        }
      };
    }

    @Override
    public void visitEnd() {
      List<String> names = methods.isEmpty() ? List.of(code.getName()) : methods;
      for (String target : targets) {
        String internalName = "org/apache/hadoop/" + target.replace('.', '/');
        hooks.add(new Hook(kind, internalName, names, optional, code));
      }
    }
  }
}
