package dev.partwise.model;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a job runs on.
 *
 * @param all the test class path, in Maven's order
 * @param hadoop Hadoop, what it depends on and logging, shared by all jobs of a worker
 * @param perJob the rest, loaded anew for each job
 */
public record ClassPath(List<Path> all, List<Path> hadoop, List<Path> perJob) {
  /** Returns this class path with another entry at its start. */
  public ClassPath behind(Path first) {
    return new ClassPath(
        Stream.concat(Stream.of(first), all.stream()).toList(),
        hadoop,
        Stream.concat(Stream.of(first), perJob.stream()).toList());
  }
}
