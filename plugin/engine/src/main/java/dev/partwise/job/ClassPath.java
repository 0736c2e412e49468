package dev.partwise.job;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The class path of a job, divided by how each part is loaded.
 *
 * @param all the test class path, in Maven's order
 * @param hadoop Hadoop, its dependencies and the logging libraries, which all jobs in a worker JVM
 *     share
 * @param perJob the remaining entries, which are loaded afresh for each job
 * @param project the folders and jars with the project's own code, from this module and the other
 *     modules of the build
 * @param shipped the part of {@code perJob} that is sent to a cluster with the job, where it comes
 *     after Hadoop's libraries; empty if Maven's order applies
 * @param jar the jar for {@code hadoop jar}, followed by the entries that were unpacked from it;
 *     empty if the driver starts from the class path
 * @param movedPackages the original name of each package that the jar has relocated; the name is
 *     empty if the package belongs to one of Hadoop's libraries
 */
public record ClassPath(
    List<Path> all,
    List<Path> hadoop,
    List<Path> perJob,
    List<Path> project,
    List<Path> shipped,
    List<Path> jar,
    Map<String, String> movedPackages) {
  private static final Pattern HADOOPS_JAR =
      Pattern.compile("hadoop-(?:common|client-api)-(.+?)(?:-tests)?\\.jar");

  /**
   * Creates a class path whose entries are searched in the order of Maven's test class path, rather
   * than in the order that a cluster would use.
   */
  public ClassPath(List<Path> all, List<Path> hadoop, List<Path> perJob, List<Path> project) {
    this(all, hadoop, perJob, project, List.of(), List.of(), Map.of());
  }

  /**
   * Returns a class path whose entries are searched in the order of Maven's test class path. Every
   * folder in {@code perJob} counts as the project's own code, and every jar as a library.
   */
  public static ClassPath of(List<Path> all, List<Path> hadoop, List<Path> perJob) {
    return new ClassPath(all, hadoop, perJob, perJob.stream().filter(Files::isDirectory).toList());
  }

  /** Returns whether the job's entries come after Hadoop's, as on a cluster. */
  public boolean isPackaged() {
    return !shipped.isEmpty();
  }

  /** Returns a copy of this class path with {@code first} added at the front. */
  public ClassPath behind(Path first) {
    return new ClassPath(
        prepend(first, all),
        hadoop,
        prepend(first, perJob),
        prepend(first, project),
        shipped,
        jar,
        movedPackages);
  }

  private static List<Path> prepend(Path first, List<Path> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }

  /**
   * Reads Hadoop's version from the names of its jars. Returns empty if the jars do not have their
   * usual names.
   */
  public Optional<String> hadoopVersion() {
    return hadoop.stream()
        .map(jar -> HADOOPS_JAR.matcher(String.valueOf(jar.getFileName())))
        .filter(Matcher::matches)
        .map(name -> name.group(1))
        .findFirst();
  }

  /**
   * Returns a copy of this class path with some entries replaced.
   *
   * @param folders maps each entry to replace to its replacement
   */
  public ClassPath replacing(Map<Path, Path> folders) {
    UnaryOperator<List<Path>> change =
        entries -> entries.stream().map(entry -> folders.getOrDefault(entry, entry)).toList();
    return new ClassPath(
        change.apply(all),
        hadoop,
        change.apply(perJob),
        change.apply(project),
        change.apply(shipped),
        jar,
        movedPackages);
  }
}
