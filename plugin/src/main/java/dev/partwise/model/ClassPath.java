package dev.partwise.model;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a job runs on.
 *
 * @param all the test class path, in Maven's order
 * @param hadoop Hadoop, what it depends on and logging, shared by all jobs of a worker
 * @param perJob the rest, loaded anew for each job
 * @param project the entries that tell the project's own classes from those of its libraries
 * @param shipped the part of {@code perJob} that a job takes to its cluster, where it stands behind
 *     Hadoop's libraries; none if Maven's order holds
 */
public record ClassPath(
    List<Path> all, List<Path> hadoop, List<Path> perJob, List<Path> project, List<Path> shipped) {
  /** Returns a class path in Maven's order, whose folders are the project. */
  public static ClassPath of(List<Path> all, List<Path> hadoop, List<Path> perJob) {
    return new ClassPath(
        all, hadoop, perJob, perJob.stream().filter(Files::isDirectory).toList(), List.of());
  }

  /** Returns this class path with another folder at its start. */
  public ClassPath behind(Path first) {
    return new ClassPath(
        prepend(first, all), hadoop, prepend(first, perJob), prepend(first, project), shipped);
  }

  private static List<Path> prepend(Path first, List<Path> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }
}
