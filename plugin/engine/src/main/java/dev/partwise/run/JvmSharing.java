package dev.partwise.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.ClassPath;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.SelfContainedLibraries;
import dev.partwise.run.classfile.ClassPathFiles;
import dev.partwise.run.classfile.ClassUses;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decides which jobs may share a JVM. A job may share one if all code that is reachable from its
 * main class and its settings uses only APIs that leave no state behind in the JVM. {@link
 * HarmlessApi} and {@link SelfContainedLibraries} list those APIs.
 */
final class JvmSharing implements Closeable {

  private static final List<String> SITE_FILES = List.of("core-site.xml", "mapred-site.xml");
  private static final Pattern WORD = Pattern.compile("[\\w$.-]+");
  private static final Pattern CLASS_NAME = Pattern.compile("([a-z]\\w*\\.)*[A-Z][\\w$]*");

  private final ClassPathFiles files;
  private final ClassPathFiles project;
  private final ClassPathOverlap overlap;

  private final Map<String, Optional<ClassUses>> classes = new HashMap<>();

  /**
   * The classes and members that have already been found safe to use in a shared JVM. They are
   * stored as strings rather than records, because the first call of a record's generated {@code
   * hashCode} is slow.
   */
  private final Set<String> harmless = new HashSet<>();

  /**
   * The classes that have already been found safe to use in a shared JVM, along with all code that
   * is reachable from them.
   */
  private final Set<String> cleared = new HashSet<>();

  /**
   * For each main class, the classes that its runs loaded. This reveals classes whose names are
   * computed at run time, which the bytecode analysis cannot find.
   */
  private final Map<String, Set<String>> loaded = new HashMap<>();

  JvmSharing(ClassPath classPath) {
    this.files = new ClassPathFiles(classPath.perJob());
    this.project = new ClassPathFiles(classPath.project());
    this.overlap = new ClassPathOverlap(classPath);
  }

  /** Returns why a job needs its own JVM, or empty if it can share one. */
  Optional<String> obstacle(JobPlan plan) throws IOException {
    Optional<String> ofAllJobs = overlap.obstacle();
    try {
      return ofAllJobs.isPresent() ? ofAllJobs : search(plan);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      return Optional.of("one of its class files cannot be read: " + e.getMessage());
    }
  }

  private Optional<String> search(JobPlan plan) throws IOException {
    Search search = new Search();
    search.reach(plan.mainClass().replace('.', '/'));
    for (String name : loaded.getOrDefault(plan.mainClass(), Set.of())) {
      search.reach(name.replace('.', '/'));
    }
    for (String site : SITE_FILES) {
      search.readText(site, new String(files.read(site).orElse(new byte[0]), UTF_8), false);
    }
    for (String argument : plan.args()) {
      search.readText("an argument", argument.replaceFirst("^-D", ""), true);
    }
    search.readText("a property", plan.properties().toString(), true);
    return search.finish();
  }

  /**
   * Returns whether a job really was safe to run in a shared JVM, given the classes that it loaded
   * at run time.
   */
  boolean confirms(JobPlan plan, Collection<String> loadedClasses) throws IOException {
    List<String> unseen = new ArrayList<>(loadedClasses);
    unseen.removeIf(name -> cleared.contains(name.replace('.', '/')));
    if (unseen.isEmpty()) {
      return true;
    }
    loaded.computeIfAbsent(plan.mainClass(), unused -> new TreeSet<>()).addAll(unseen);
    return obstacle(plan).isEmpty();
  }

  ClassPathOverlap overlap() {
    return overlap;
  }

  /** Clears the cached analysis. Call this when the project's classes have changed. */
  void forget() {
    classes.clear();
    harmless.clear();
    cleared.clear();
    loaded.clear();
    overlap.forget();
  }

  @Override
  public void close() throws IOException {
    try (project;
        overlap) {
      files.close();
    }
  }

  /**
   * Returns a class that each job loads from its own entries, or empty if it comes from Hadoop's.
   */
  private Optional<ClassUses> jobClass(String name) throws IOException {
    if (!name.startsWith("java/") && !classes.containsKey(name)) {
      String file = ClassPathFiles.fileOf(name);
      Optional<byte[]> own = files.read(file);
      boolean isHidden = own.isPresent() && overlap.hides(file);
      classes.put(name, isHidden ? Optional.empty() : own.map(ClassUses::of));
    }
    return classes.getOrDefault(name, Optional.empty());
  }

  /**
   * Follows references from class to class, and stops at the first reference that is not known to
   * be safe in a shared JVM.
   */
  private final class Search {

    private final Set<String> reached = new HashSet<>();
    private final Deque<String> waiting = new ArrayDeque<>();
    private @Nullable String obstacle;

    void reach(String name) {
      if (!cleared.contains(name) && reached.add(name)) {
        waiting.add(name);
      }
    }

    void readText(String source, String text, boolean maySet) throws IOException {
      for (Matcher words = WORD.matcher(text); words.find(); ) {
        String word = words.group();
        String name = word.replace('.', '/');
        if (maySet && HarmlessApi.isLastingSetting(word)) {
          stop(source + " names " + word);
        } else if (CLASS_NAME.matcher(word).matches()
            && (HarmlessApi.isHadoops(name) || jobClass(name).isPresent())) {
          follow(source, new ClassUses.Use(name, "<init>", "", false));
        }
      }
    }

    Optional<String> finish() throws IOException {
      while (obstacle == null && !waiting.isEmpty()) {
        read(waiting.remove());
      }
      if (obstacle == null) {
        cleared.addAll(reached);
      }
      return Optional.ofNullable(obstacle);
    }

    private void read(String name) throws IOException {
      String shown = name.replace('/', '.');
      ClassUses code = isKnownLibrary(name) ? null : jobClass(name).orElse(null);
      if (HarmlessApi.isHadoops(name)) {
        stop(shown + " is in one of Hadoop's packages");
      } else if (code != null) {
        for (ClassUses.Use use : code.uses()) {
          follow(shown, use);
        }
        for (String text : code.strings()) {
          readText(shown, text, true);
        }
      }
    }

    private void follow(String source, ClassUses.Use use) throws IOException {
      String owner = use.owner();
      String key = owner + "." + use.member() + use.descriptor() + use.assigned();
      if (harmless.contains(key)) {
        return;
      }
      ClassUses own = jobClass(owner).orElse(null);
      if (own != null) {
        reach(owner);
        boolean inherited = !use.member().isEmpty() && !own.declares(use.member());
        if (inherited && !use.member().equals(ClassUses.COMPARATOR)) {
          follow(
              source,
              new ClassUses.Use(
                  own.type().superName, use.member(), use.descriptor(), use.assigned()));
        }
      } else if (SelfContainedLibraries.isHarmless(owner) || isHarmless(use)) {
        harmless.add(key);
      } else {
        String member =
            use.member().isEmpty() || use.member().startsWith("<") ? "" : "." + use.member();
        stop(source + " uses " + owner.replace('/', '.') + member);
      }
    }

    private void stop(String reason) {
      obstacle = requireNonNullElse(obstacle, reason);
    }
  }

  /**
   * Returns whether a class belongs to a library that is known to be harmless, so that its bytecode
   * need not be analyzed. The project's own classes never do, whatever their package is.
   */
  private boolean isKnownLibrary(String name) throws IOException {
    return (SelfContainedLibraries.isHarmless(name) || HarmlessApi.has(name, ""))
        && project.holderOf(ClassPathFiles.fileOf(name)).isEmpty();
  }

  private static boolean isHarmless(ClassUses.Use use) {
    if (use.descriptor().isEmpty()) {
      return !use.assigned() && HarmlessApi.has(use.owner(), use.member());
    }
    return HarmlessApi.hasStatic(use.owner(), use.member(), use.descriptor());
  }
}
