package dev.partwise.junit.workers;

import dev.partwise.job.ClassPath;
import dev.partwise.job.Layout;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds a test's class path and its project folder, whether Maven, Gradle or an IDE runs the test.
 */
public final class TestClassPath {
  /**
   * Matches the files that Maven builds in {@code target} and Gradle builds in {@code build/libs}.
   */
  private static final Pattern IN_A_BUILD_FOLDER =
      Pattern.compile("(.*)[/\\\\](target[/\\\\][^/\\\\]+|build[/\\\\]libs[/\\\\][^/\\\\]+)");

  /** Caches each class loader's entries, because finding them opens every jar. */
  private static final Map<ClassLoader, List<Path>> ENTRIES = new WeakHashMap<>();

  private TestClassPath() {}

  /**
   * Returns the layout of the project whose tests are running. That is the first project with
   * {@code target/test-classes} on the class path, or else the working directory.
   */
  public static Layout layout() throws IOException {
    Path base =
        entries(Thread.currentThread().getContextClassLoader()).stream()
            .filter(entry -> entry.endsWith("target/test-classes"))
            .findFirst()
            .orElse(Path.of("target/test-classes").toAbsolutePath())
            .resolve("../..")
            .normalize();
    return new Layout(base, base.resolve("target"));
  }

  /**
   * Returns the class path on which a driver is run. A test cannot tell Hadoop's dependencies from
   * the project's other libraries, so all libraries share Hadoop's class loader. Their static state
   * cannot be reset there. A job that uses one of the project's libraries therefore needs a new JVM
   * for each run.
   */
  static ClassPath of(Class<?> driver) throws IOException {
    List<Path> all = entries(driver.getClassLoader());
    CodeSource source = driver.getProtectionDomain().getCodeSource();
    Path drivers = source == null ? null : pathOf(source.getLocation());
    List<Path> own =
        all.stream()
            .filter(
                entry ->
                    Files.isDirectory(entry)
                        || IN_A_BUILD_FOLDER.matcher(entry.toString()).matches()
                        || (entry.equals(drivers)
                            && !driver.getName().startsWith("org.apache.hadoop.")))
            .toList();
    return new ClassPath(
        all, all.stream().filter(entry -> !own.contains(entry)).toList(), own, own);
  }

  /** Returns the class path entries of a class loader and its parents, in search order. */
  private static synchronized List<Path> entries(@Nullable ClassLoader loader) throws IOException {
    List<Path> known = ENTRIES.get(loader);
    if (known != null) {
      return known;
    }
    Set<Path> entries = new LinkedHashSet<>();
    if (loader instanceof URLClassLoader withUrls) {
      entries.addAll(entries(loader.getParent()));
      for (URL url : withUrls.getURLs()) {
        add(pathOf(url), entries);
      }
    } else if (loader != null && !loader.equals(ClassLoader.getPlatformClassLoader())) {
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
        add(Path.of(entry), entries);
      }
    }
    ENTRIES.put(loader, List.copyOf(entries));
    return List.copyOf(entries);
  }

  /**
   * Adds a class path entry. A manifest-only jar, such as Surefire's, is replaced by the entries in
   * its {@code Class-Path}.
   */
  private static void add(Path entry, Set<Path> entries) throws IOException {
    List<String> named = Files.isRegularFile(entry) ? namedOnlyBy(entry) : List.of();
    for (String name : named) {
      add(pathOf(entry.toUri().resolve(name).toURL()), entries);
    }
    if (named.isEmpty()
        && Files.exists(entry)
        && (Files.isDirectory(entry) || entry.toString().endsWith(".jar"))) {
      entries.add(entry.toAbsolutePath().normalize());
    }
  }

  private static List<String> namedOnlyBy(Path file) throws IOException {
    if (!file.toString().endsWith(".jar")) {
      return List.of();
    }
    try (JarFile jar = new JarFile(file.toFile())) {
      Manifest manifest =
          jar.stream().allMatch(entry -> entry.getName().startsWith("META-INF/"))
              ? jar.getManifest()
              : null;
      String names =
          manifest == null
              ? null
              : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
      return names == null ? List.of() : List.of(names.strip().split(" +"));
    }
  }

  private static Path pathOf(URL url) throws IOException {
    try {
      return Path.of(url.toURI()).normalize();
    } catch (URISyntaxException e) {
      throw new IOException("The class path has an entry that is not a file: " + url, e);
    }
  }
}
