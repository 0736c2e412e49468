package dev.partwise.worker;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Lists the classes that could have been meant when a main class is not found. */
final class MainClasses {
  private MainClasses() {}

  /** Returns the classes with a {@code main} in the folders of a class path. */
  static List<String> in(List<String> classPath) {
    List<String> names = new ArrayList<>();
    for (String entry : classPath) {
      try (Stream<Path> files = Files.walk(Path.of(entry))) {
        for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
          addIfMain(new ClassReader(Files.readAllBytes(file)), names);
        }
      } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
        JobLog.stackTrace("Cannot look for main classes in " + entry, e);
      }
    }
    Collections.sort(names);
    return names;
  }

  private static void addIfMain(ClassReader reader, List<String> names) {
    reader.accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            if (Modifier.isPublic(access)
                && Modifier.isStatic(access)
                && (name + descriptor).equals("main([Ljava/lang/String;)V")) {
              names.add(reader.getClassName().replace('/', '.'));
            }
            return null;
          }
        },
        ClassReader.SKIP_CODE);
  }
}
