package dev.partwise.worker.finding.job;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunRequest;
import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.classloading.MethodCode;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.finding.code.ClassFiles;
import dev.partwise.worker.hook.RunContext;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/** Finds the libraries that a job's tasks need, and that its driver does not ship. */
final class LibraryObserver {
  private static final List<String> SHIPPING =
      List.of(
          "tmpjars", MRJobConfig.CLASSPATH_FILES, MRJobConfig.CLASSPATH_ARCHIVES, MRJobConfig.JAR);
  private static final List<String> TASK_CLASSES =
      List.of(
          MRJobConfig.MAP_OUTPUT_KEY_CLASS,
          MRJobConfig.MAP_OUTPUT_VALUE_CLASS,
          MRJobConfig.OUTPUT_KEY_CLASS,
          MRJobConfig.OUTPUT_VALUE_CLASS,
          MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR,
          "mapred.output.format.class",
          MRJobConfig.KEY_COMPARATOR,
          MRJobConfig.GROUP_COMPARATOR_CLASS);

  private final JobConf conf;
  private final ClassLoader loader = Thread.currentThread().getContextClassLoader();
  private final Set<String> before = JobClasses.loadedBy(loader);

  private LibraryObserver(JobConf conf) {
    this.conf = conf;
  }

  /**
   * Returns an observer for a job that is being submitted. Returns null if the project has no
   * libraries, or if this is a rerun that simulates a cluster condition.
   */
  static @Nullable LibraryObserver of(JobConf conf) {
    RunRequest request = RunContext.current().request();
    String build = new File(request.places().runsFolder()).getParent() + File.separator;
    boolean hasLibraries =
        request.program().classPath().stream().anyMatch(entry -> !entry.startsWith(build));
    return hasLibraries && request.conditions().applied().isEmpty()
        ? new LibraryObserver(conf)
        : null;
  }

  List<Observation> conclude() {
    List<Observation> found = new ArrayList<>();
    Set<String> loaded = JobClasses.loadedBy(loader);
    // Also count the classes that the tasks' code refers to, even if the driver had loaded
    // them already. On a cluster each task has its own JVM, and would have to load them
    // again.
    Set<String> needed = namedByTasks();
    needed.retainAll(loaded);
    loaded.removeAll(before);
    needed.addAll(new TreeSet<>(loaded));
    Set<String> entries = new HashSet<>();
    String shipped =
        SHIPPING.stream().map(name -> conf.get(name, "")).collect(Collectors.joining(","));
    for (String type : needed) {
      JobClasses.entryOf(type)
          .filter(entries::add)
          .filter(entry -> !ships(shipped, entry, type))
          .ifPresent(entry -> found.add(new Observation.TaskLoaded(type, entry)));
    }
    entries.clear();
    for (String type : JobClasses.takenBy(loader)) {
      JobClasses.entryOf(type)
          .filter(entries::add)
          .filter(entry -> ships(shipped, entry, type))
          .ifPresent(entry -> found.add(new Observation.Shipped(entry)));
    }
    return found;
  }

  private Set<String> namedByTasks() {
    ClassFiles code = MethodCode.of(loader);
    List<@Nullable String> roots =
        new ArrayList<>(
            Arrays.asList(
                JobSettings.mapper(conf),
                JobSettings.reducer(conf),
                JobSettings.combiner(conf),
                JobSettings.inputFormat(conf),
                JobSettings.customPartitioner(conf)));
    TASK_CLASSES.forEach(name -> roots.add(conf.get(name)));
    Set<String> named = new LinkedHashSet<>();
    for (String root : roots.stream().filter(Objects::nonNull).toList()) {
      named.add(root);
      if (JobClasses.isInProject(root)) {
        // One class may be both the driver and the mapper. Skip its main and run(String[])
        // methods, because only the driver runs them.
        code.trace(
                code.declaredBy(root).stream()
                    .filter(method -> !method.desc.startsWith("([Ljava/lang/String;)"))
                    .toList())
            .forEach(step -> named.add(step.owner()));
      }
    }
    return named;
  }

  /**
   * Whether the job ships a class path entry. A shipped jar with another name also counts if it
   * contains the class, because a driver may ship its own copy of a library.
   */
  private static boolean ships(String shipped, String entry, String type) {
    for (String jar : shipped.split(",", -1)) {
      File file = new File(jar.replaceFirst("^file:", "").replaceFirst("#.*", ""));
      if (file.getName().equals(new File(entry).getName())
          || (file.isFile() && holds(file, type))) {
        return true;
      }
    }
    return false;
  }

  private static boolean holds(File jar, String type) {
    try (ZipFile classes = new ZipFile(jar)) {
      return classes.getEntry(type.replace('.', '/') + ".class") != null;
    } catch (IOException e) {
      return false;
    }
  }
}
