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
 * What a job runs on.
 *
 * @param all the test class path, in Maven's order
 * @param hadoop Hadoop, what it depends on and logging, shared by all jobs of a worker
 * @param perJob the rest, loaded anew for each job
 * @param project the folders and jars with the project's own code: that of the module, and of the
 *     other modules of its build
 * @param shipped the part of {@code perJob} that a job takes to its cluster, where it stands behind
 *     Hadoop's libraries; none if Maven's order holds
 * @param jar the jar for {@code hadoop jar}, followed by the entries that were unpacked from it;
 *     none if the driver starts from the class path
 * @param movedPackages the original name of each package that the jar has relocated; empty where it
 *     is one of Hadoop's libraries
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

  /** Creates a class path in Maven's order. */
  public ClassPath(List<Path> all, List<Path> hadoop, List<Path> perJob, List<Path> project) {
    this(all, hadoop, perJob, project, List.of(), List.of(), Map.of());
  }

  /** Returns a class path in Maven's order, whose folders are the project. */
  public static ClassPath of(List<Path> all, List<Path> hadoop, List<Path> perJob) {
    return new ClassPath(all, hadoop, perJob, perJob.stream().filter(Files::isDirectory).toList());
  }

  /** Returns this class path with another folder at its start. */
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

  /** Returns nothing if Hadoop's jars do not have their usual names. */
  public Optional<String> hadoopVersion() {
    return hadoop.stream()
        .map(jar -> HADOOPS_JAR.matcher(String.valueOf(jar.getFileName())))
        .filter(Matcher::matches)
        .map(name -> name.group(1))
        .findFirst();
  }

  /** Returns this class path with other folders in the place of the project's. */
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
