package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that the worker saw inside Hadoop. A task is named like {@code reduce 2}. A path is
 * relative to the driver's working folder if it lies in there, and names the place that a file has
 * after its commit.
 */
public interface Observation extends Serializable {
  /** How many of each kind an outcome keeps. */
  int LIMIT = 20;

  /**
   * The run had a JVM that earlier reruns of its job had used, or ran beside another JVM of that
   * job. Nothing may be reported from it unless a run by itself, in a new JVM, shows the same.
   */
  record Provisional() implements Observation {}

  /** A write failed, whether or not the user's code let the exception through. */
  record FailedWrite(String path, Thrown thrown) implements Observation {}

  /** A statement failed in a task's writer, whether or not that let the exception through. */
  record FailedStatement(String sql, Thrown thrown) implements Observation {}

  /**
   * The classes that a run has loaded from the project, and from the libraries that are not
   * Hadoop's.
   */
  record LoadedClasses(List<String> names) implements Observation {}

  /**
   * A job's tasks loaded this class from an entry of the class path that the driver does not ship.
   */
  record TaskLoaded(String type, String entry) implements Observation {}

  /** A driver ships this entry of the class path itself, as with {@code -libjars}. */
  record Shipped(String entry) implements Observation {}

  /** The driver or a task used a class of an artifact that a cluster would lack. */
  record NotShipped(String type, String artifact, boolean inTask) implements Observation {}

  /** Where jobs had their inputs, outputs and cache files, on the default file system. */
  record JobLocations(List<String> paths) implements Observation {}

  /** A task opened a file outside the project, which the nodes of a cluster may or may not have. */
  record MachineFile(String path, String userFrame) implements Observation {}

  /** A job's cache file has a {@code file:} address, which Hadoop does not upload. */
  record LocalCacheFile(String path) implements Observation {}

  /**
   * The driver or a task changed something outside the run's own folders, which a second run would
   * change again.
   *
   * @param what such as {@code wrote /data/report.txt}
   */
  record WroteOutside(String what) implements Observation {}

  /** A job's writer has added rows to the batch of this statement, and nothing has sent it. */
  record UnsentBatch(String sql) implements Observation {}

  /** A partitioner of the project that takes no notice of the number of reducers. */
  record FixedPartitioner(String type) implements Observation {}

  /** An enum that names counters, or could; {@code name} is that of its class. */
  record CounterEnum(String name, List<String> constants) implements Observation {}

  /**
   * What a condition of a rehearsal came to, over all of a driver's jobs.
   *
   * @param count how many splits, attempts and so on it made; 0 if it took no effect
   * @param obstacle why it took none
   * @param distortion why it was unlike what a cluster does, so that a difference proves nothing
   */
  record Effect(
      Condition condition, long count, @Nullable String obstacle, @Nullable String distortion)
      implements Observation {}

  /** Under the job's path masks, two files of the output have one name. */
  record MaskedAlike(String first, String second, String name) implements Observation {}

  /** The output has files, and the job ignores all of them. */
  record AllIgnored() implements Observation {}

  /** The version of the Hadoop that the run had. */
  record HadoopVersion(String number) implements Observation {}

  /** The first record that a job read, which then wrote none. */
  record FirstRecord(String job, String text) implements Observation {}

  /** The last job gave its records to this folder, or to this format if it has none. */
  record Destination(String place) implements Observation {}

  /** The code of the job at this index has no way to write a record. */
  record NeverWrites(int job) implements Observation {}

  /** A check of the sampled records was broken off by the user's code. */
  record CheckBroke(String check, Thrown thrown) implements Observation {}
}
