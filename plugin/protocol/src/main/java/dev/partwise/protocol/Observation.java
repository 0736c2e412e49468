package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fact that the worker JVM observed while Hadoop ran a job.
 *
 * <p>Tasks are named like {@code reduce 2}. Paths inside the driver's working folder are relative
 * to that folder. An output file is named by its final path, not by its temporary path before the
 * commit.
 */
public interface Observation extends Serializable {
  /** The most observations of each kind that are kept for one run. */
  int LIMIT = 20;

  /**
   * Marks a run whose result may be distorted, because the run reused a JVM from earlier runs of
   * the job, or ran in parallel with another run. A problem in such a run is reported only if it
   * occurs again in a new JVM.
   */
  record Provisional() implements Observation {}

  /** Writing a file failed. This is recorded even if the user's code caught the exception. */
  record FailedWrite(String path, Thrown thrown) implements Observation {}

  /**
   * An SQL statement failed in a task's record writer. This is recorded even if the writer caught
   * the exception.
   */
  record FailedStatement(String sql, Thrown thrown) implements Observation {}

  /**
   * The names of the classes that a run has loaded from the project and from its libraries, not
   * counting Hadoop's.
   */
  record LoadedClasses(List<String> names) implements Observation {}

  /**
   * A job's tasks loaded this class, but the driver does not send the class's jar or folder to the
   * cluster.
   */
  record TaskLoaded(String type, String entry) implements Observation {}

  /**
   * The driver itself ships this class path entry to its tasks, for example with {@code -libjars}.
   */
  record Shipped(String entry) implements Observation {}

  /**
   * The driver or a task used a class from a Maven artifact that would not be on the class path on
   * a cluster.
   */
  record NotShipped(String type, String artifact, boolean inTask) implements Observation {}

  /** The paths of the jobs' inputs, outputs and cache files on the default file system. */
  record JobLocations(List<String> paths) implements Observation {}

  /** A task opened a file outside the project, which the nodes of a cluster may or may not have. */
  record MachineFile(String path, String userFrame) implements Observation {}

  /** A job's cache file has a {@code file:} address, which Hadoop does not upload. */
  record LocalCacheFile(String path) implements Observation {}

  /**
   * The driver or a task changed something outside the folders that Partwise created for the run.
   * Running the driver again would repeat that side effect.
   *
   * @param what a description of the change, such as {@code wrote /data/report.txt}
   */
  record WroteOutside(String what) implements Observation {}

  /**
   * A job's record writer added rows to the JDBC batch of this statement, and never executed the
   * batch.
   */
  record UnsentBatch(String sql) implements Observation {}

  /** A partitioner in the project that ignores the number of reducers. */
  record FixedPartitioner(String type) implements Observation {}

  /**
   * An enum whose constants the job uses, or could use, as Hadoop counters. {@code name} is the
   * enum's class name.
   */
  record CounterEnum(String name, List<String> constants) implements Observation {}

  /**
   * What one simulated cluster condition, such as task retries, actually changed in a run, summed
   * over all of the driver's jobs.
   *
   * @param count how many splits, task attempts and so on the condition created; 0 if it changed
   *     nothing
   * @param obstacle why the condition changed nothing, as a clause for the report
   * @param distortion why the simulation was unrealistic, as a clause for the report. If it was, a
   *     change in the job's output does not prove a mistake in the job.
   * @param toAdd what to add to the input so that the condition takes effect; null if the condition
   *     does not apply to the job
   */
  record Effect(
      Condition condition,
      long count,
      @Nullable String obstacle,
      @Nullable String distortion,
      @Nullable String toAdd)
      implements Observation {
    public Effect(
        Condition condition, long count, @Nullable String obstacle, @Nullable String distortion) {
      this(condition, count, obstacle, distortion, null);
    }
  }

  /**
   * Two output files cannot be told apart. The job's settings in the POM replace the varying parts
   * of file names with a placeholder, and both files then have the same name.
   */
  record MaskedAlike(String first, String second, String name) implements Observation {}

  /**
   * The job wrote output files, but the POM tells Partwise to ignore every one of them, so no file
   * is checked.
   */
  record AllIgnored() implements Observation {}

  /** The version of Hadoop that the run used. */
  record HadoopVersion(String number) implements Observation {}

  /** The first input record of a job that wrote no records. */
  record FirstRecord(String job, String text) implements Observation {}

  /**
   * Where the driver's last job wrote its records: the path of its output folder, or the name of
   * its output format if the job has no output folder.
   */
  record Destination(String place) implements Observation {}

  /**
   * The code of a job contains no call that could write a record.
   *
   * @param job the job's index among those that the driver submitted
   */
  record NeverWrites(int job) implements Observation {}

  /**
   * Partwise could not finish a check, such as that of a Writable or a comparator, because the
   * user's code threw an exception when the check called it.
   *
   * @param check what was being checked, worded to follow "Could not check"
   */
  record CheckBroke(String check, Thrown thrown) implements Observation {}
}
