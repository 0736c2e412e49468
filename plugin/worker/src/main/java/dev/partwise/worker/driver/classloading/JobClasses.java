package dev.partwise.worker.driver.classloading;

import dev.partwise.worker.hook.jdk.JdkAgent;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Knows which classes are the project's own, and which come from its libraries. */
public final class JobClasses {

  /** The entries of {@link #lookup} in order. The map is filled when that loader is created. */
  private static final Map<String, String> ENTRIES_BY_URL = new LinkedHashMap<>();

  private static volatile List<File> folders = List.of();
  private static volatile List<File> project = List.of();
  private static volatile Set<String> inJars = Set.of();
  private static volatile List<String> classPath = List.of();
  private static volatile Map<String, String> movedPackages = Map.of();
  private static @Nullable URLClassLoader lookup;

  private JobClasses() {}

  /**
   * Sets the class path in which this class looks for the job's classes.
   *
   * @param entries the job's class path, without Hadoop's entries. It is the same for all jobs in
   *     this JVM.
   * @param ofTheProject the entries that contain the project's own classes
   */
  public static void use(List<String> entries, List<String> ofTheProject) throws IOException {
    classPath = entries;
    List<File> own = ofTheProject.stream().map(File::new).toList();
    if (!own.equals(project)) {
      Set<String> files = new HashSet<>();
      for (File jar : own.stream().filter(File::isFile).toList()) {
        try (ZipFile classes = new ZipFile(jar)) {
          classes.stream().forEach(entry -> files.add(entry.getName()));
        }
      }
      inJars = files;
      folders = own.stream().filter(entry -> !entry.isFile()).toList();
      project = own;
    }
  }

  /**
   * Sets the original name of each package that was relocated (shaded) in the current job's jar.
   */
  public static void relocate(Map<String, String> packages) {
    movedPackages = packages;
  }

  /** Returns the name that a class had before its package was relocated. */
  public static String originalName(String name) {
    String now = JobClassLoader.packageOf(name);
    return movedPackages.getOrDefault(now, now) + name.substring(now.length());
  }

  /** Returns the name that a class has in the current job's jar, which may have relocated it. */
  public static String relocatedName(String name) {
    String original = JobClassLoader.packageOf(name);
    return movedPackages.entrySet().stream()
        .filter(moved -> moved.getValue().equals(original))
        .map(moved -> moved.getKey() + name.substring(original.length()))
        .findFirst()
        .orElse(name);
  }

  /** Whether a class of this name is in one of the project's modules. */
  public static boolean isInProject(String name) {
    String file = fileOf(name);
    return inJars.contains(file)
        || folders.stream().anyMatch(folder -> new File(folder, file).exists());
  }

  /**
   * Returns whether the system class loader may have loaded a class from the project's folders,
   * such as a log appender.
   */
  public static boolean anyInSystemLoader() {
    for (Package loaded : ClassLoader.getSystemClassLoader().getDefinedPackages()) {
      for (File folder : folders) {
        String[] names = new File(folder, loaded.getName().replace('.', '/')).list();
        if (names != null && String.join("/", names).contains(".class")) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Returns whether a class is in the project, or in one of its libraries that Hadoop does not
   * provide.
   */
  public static boolean contains(String name) {
    return find(name) != null;
  }

  /** Returns the class path entry that contains the named class, unless the class is Hadoop's. */
  public static Optional<String> entryOf(String name) {
    URL url = find(name);
    if (url == null) {
      return Optional.empty();
    }
    String file = url.toString().replaceFirst("^jar:", "");
    return ENTRIES_BY_URL.entrySet().stream()
        .filter(entry -> file.startsWith(entry.getKey()))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /**
   * Returns the names of the classes that a job's class loader has loaded. If that loader is the
   * system class loader, the result also includes classes from other loaders, except the JDK's
   * classes.
   */
  public static Set<String> loadedBy(ClassLoader loader) {
    if (loader instanceof JobClassLoader own) {
      return new HashSet<>(own.loadedClasses());
    }
    Set<String> names = new HashSet<>();
    for (Class<?> type : JdkAgent.allLoadedClasses()) {
      if (!type.getModule().isNamed() && !type.isArray() && !type.isHidden()) {
        names.add(type.getName());
      }
    }
    return names;
  }

  /**
   * Returns the names of the classes that a job's class loader has loaded from the project and its
   * libraries, excluding Hadoop's.
   */
  public static List<String> takenBy(ClassLoader loader) {
    if (loader instanceof JobClassLoader own) {
      return own.loadedClasses().stream().sorted().toList();
    }
    Set<String> entries =
        Stream.of(JobClassLoader.urls(classPath))
            .map(JobClasses::fileAt)
            .collect(Collectors.toSet());
    IdentityHashMap<CodeSource, String> files = new IdentityHashMap<>();
    List<String> names = new ArrayList<>();
    for (Class<?> type : JdkAgent.allLoadedClasses()) {
      CodeSource source =
          type.isArray() || type.isHidden() ? null : type.getProtectionDomain().getCodeSource();
      if (source != null
          && source.getLocation() != null
          && entries.contains(files.computeIfAbsent(source, each -> fileAt(each.getLocation())))) {
        names.add(type.getName());
      }
    }
    Collections.sort(names);
    return names;
  }

  /**
   * Returns the canonical path of a class path URL, for comparison. The URLs themselves may differ,
   * because the JVM resolves links and escapes characters differently from a URI.
   */
  private static String fileAt(URL entry) {
    try {
      return new File(entry.toURI()).getCanonicalPath();
    } catch (URISyntaxException | IOException | IllegalArgumentException e) {
      return entry.toString();
    }
  }

  private static synchronized @Nullable URL find(String name) {
    if (lookup == null) {
      URL[] urls = JobClassLoader.urls(classPath);
      for (int i = 0; i < urls.length; i++) {
        ENTRIES_BY_URL.put(urls[i].toString(), classPath.get(i));
      }
      lookup = new URLClassLoader(urls, null);
    }
    return lookup.findResource(fileOf(name));
  }

  /** Returns the project's classes that have a {@code main}. */
  public static List<String> withMain() {
    return inProject(JobClasses::hasMain);
  }

  /** Returns the sorted names of the project's classes that match a predicate. */
  public static List<String> inProject(Predicate<ClassReader> test) {
    List<String> names = new ArrayList<>();
    for (File entry : project) {
      try (FileSystem jar = entry.isFile() ? FileSystems.newFileSystem(entry.toPath()) : null;
          Stream<Path> files = Files.walk(jar == null ? entry.toPath() : jar.getPath("/"))) {
        for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
          ClassReader reader = new ClassReader(Files.readAllBytes(file));
          if (test.test(reader)) {
            names.add(reader.getClassName().replace('/', '.'));
          }
        }
      } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
        // Skip an unreadable class path entry. The class names are only used for suggestions in
        // messages, so an incomplete list does no harm.
      }
    }
    Collections.sort(names);
    return names;
  }

  static String fileOf(String className) {
    return className.replace('.', '/') + ".class";
  }

  private static boolean hasMain(ClassReader reader) {
    AtomicBoolean found = new AtomicBoolean();
    reader.accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            if (Modifier.isPublic(access)
                && Modifier.isStatic(access)
                && (name + descriptor).equals("main([Ljava/lang/String;)V")) {
              found.set(true);
            }
            return null;
          }
        },
        ClassReader.SKIP_CODE);
    return found.get();
  }
}
