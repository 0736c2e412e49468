package dev.partwise.run.weave;

import dev.partwise.protocol.hook.Layer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.tree.ClassNode;

/**
 * Weaves the hooks into copies of Hadoop's classes before any worker starts. Unlike a Java agent,
 * this adds nothing to a worker's startup time, and the hooked classes can go into a class-data
 * archive.
 */
public final class Weaver {

  private final Map<String, List<HookMethod>> hooks;
  private final Map<String, byte[]> woven = new TreeMap<>();
  private final Set<HookMethod> placed = new HashSet<>();

  private Weaver(Collection<byte[]> hookClasses, Set<Layer> layers, List<Path> hadoopJars)
      throws IOException {
    hooks =
        hookClasses.stream()
            .flatMap(classFile -> HookReader.read(classFile).stream())
            .filter(hook -> layers.contains(hook.layer()))
            .sorted(Comparator.comparing(HookMethod::layer))
            .collect(Collectors.groupingBy(hook -> hook.target() + ".class"));
    Set<String> wanted = new HashSet<>(hooks.keySet());
    hooks.values().stream()
        .flatMap(List::stream)
        .forEach(hook -> hook.needs().forEach(member -> wanted.add(member.owner() + ".class")));
    Map<String, byte[]> stock = read(wanted, hadoopJars);
    hooks.forEach(
        (name, all) -> {
          List<HookMethod> possible =
              all.stream()
                  .filter(hook -> hook.needs().stream().allMatch(member -> has(stock, member)))
                  .toList();
          if (stock.containsKey(name)) {
            woven.put(name, ClassWeaver.weave(stock.get(name), possible, placed));
          }
        });
  }

  /**
   * Returns hooked copies of Hadoop's classes, keyed by their entry names in a jar.
   *
   * @param hookClasses the class files that contain the hooks
   * @param layers the layers whose hooks are woven in
   * @throws IOException if this Hadoop version lacks the target of a hook that is not optional
   */
  public static Map<String, byte[]> weave(
      Collection<byte[]> hookClasses, Set<Layer> layers, List<Path> hadoopJars) throws IOException {
    Weaver weaver = new Weaver(hookClasses, layers, hadoopJars);
    List<String> missing = weaver.unplaced(false);
    if (!missing.isEmpty()) {
      throw new IOException(
          "Partwise cannot check jobs on the project's version of Hadoop, which has no "
              + String.join(", no ", missing)
              + ". Versions 2.10 to 3.5 are known to work.");
    }
    return weaver.woven;
  }

  /** Returns the optional hooks that {@link #weave} silently skips on this Hadoop version. */
  public static List<String> leftOut(
      Collection<byte[]> hookClasses, Set<Layer> layers, List<Path> hadoopJars) throws IOException {
    return new Weaver(hookClasses, layers, hadoopJars).unplaced(true);
  }

  private List<String> unplaced(boolean optional) {
    return hooks.values().stream()
        .flatMap(List::stream)
        .filter(hook -> hook.optional() == optional && !placed.contains(hook))
        .map(HookMethod::describe)
        .sorted()
        .toList();
  }

  private static Map<String, byte[]> read(Set<String> names, List<Path> jars) throws IOException {
    Map<String, byte[]> classes = new HashMap<>();
    for (Path path : jars) {
      try (ZipFile jar = new ZipFile(path.toFile())) {
        for (String name : names) {
          ZipEntry entry = jar.getEntry(name);
          if (entry != null && !classes.containsKey(name)) {
            classes.put(name, jar.getInputStream(entry).readAllBytes());
          }
        }
      }
    }
    return classes;
  }

  private static boolean has(Map<String, byte[]> classes, HookMethod.Member member) {
    byte[] classFile = classes.get(member.owner() + ".class");
    ClassNode owner = classFile == null ? new ClassNode() : AnnotationValues.outline(classFile);
    return owner.fields.stream().anyMatch(field -> field.name.equals(member.name()))
        || owner.methods.stream().anyMatch(method -> method.name.equals(member.name()));
  }
}
