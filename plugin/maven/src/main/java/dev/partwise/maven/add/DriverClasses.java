package dev.partwise.maven.add;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Finds the MapReduce drivers among a module's compiled classes. */
public final class DriverClasses {
  private final Map<String, String> classFiles = new TreeMap<>();
  private final List<String> withMain = new ArrayList<>();

  public DriverClasses(List<Path> folders) throws IOException {
    for (Path folder : folders.stream().filter(Files::isDirectory).toList()) {
      try (Stream<Path> tree = Files.walk(folder)) {
        for (Path file : tree.filter(path -> path.toString().endsWith(".class")).toList()) {
          read(Files.readAllBytes(file));
        }
      }
    }
    Collections.sort(withMain);
  }

  /**
   * Whether the module has a class of this name. It does not have to declare {@code main}, which it
   * may inherit.
   */
  public boolean has(String name) {
    return classFiles.containsKey(name.replace('.', '/'));
  }

  /**
   * Returns the classes that have a {@code main} method and use MapReduce, directly or through
   * other classes of the module.
   */
  public List<String> drivers() {
    return withMain.stream()
        .filter(name -> usesMapReduce(name, new HashSet<>()))
        .map(name -> name.replace('/', '.'))
        .toList();
  }

  /**
   * Searches the class file as text, which works because a class file contains the name of every
   * class that it uses.
   */
  private boolean usesMapReduce(String name, Set<String> seen) {
    String file = requireNonNull(classFiles.get(name));
    return seen.add(name)
        && (file.contains("org/apache/hadoop/mapred")
            || classFiles.keySet().stream()
                .anyMatch(
                    other ->
                        !seen.contains(other)
                            && file.contains(other)
                            && usesMapReduce(other, seen)));
  }

  private void read(byte[] bytes) {
    ClassReader reader = new ClassReader(bytes);
    classFiles.put(reader.getClassName(), new String(bytes, UTF_8));
    reader.accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            if (Modifier.isStatic(access)
                && (name + descriptor).equals("main([Ljava/lang/String;)V")) {
              withMain.add(reader.getClassName());
            }
            return null;
          }
        },
        ClassReader.SKIP_CODE);
  }
}
