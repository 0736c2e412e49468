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

  /** A partitioner returned an index out of range, which also fails its job. */
  record IllegalPartition(String partitioner, String key, int partition, int reducers)
      implements Observation {}

  /**
   * A custom partitioner sent every record of a job to the same one of several reducers.
   *
   * @param keys the first distinct keys, at most ten
   * @param lines the first distinct input records that they came from, at most ten
   * @param sampledOtherKeys whether {@code InputSampler} ran, and the mapper writes other keys than
   *     it reads
   */
  record OnePartition(
      String partitioner,
      List<String> keys,
      int partition,
      int reducers,
      boolean groupsValues,
      List<String> lines,
      boolean sampledOtherKeys)
      implements Observation {}

  /** A task ended well with a file of its output still open. */
  record UnclosedFile(String task, String path, boolean multipleOutputs) implements Observation {}

  /** Two tasks of one job wrote the same file. */
  record OverwrittenFile(String path, String firstTask, String secondTask) implements Observation {}

  /**
   * A task wrote a file outside its attempt's work folder.
   *
   * @param byBaseOutputPath whether a name that was given to {@code MultipleOutputs} led there
   */
  record OutsideCommitter(String task, String path, boolean byBaseOutputPath)
      implements Observation {}

  /** A write failed, whether or not the user's code let the exception through. */
  record FailedWrite(String path, Thrown thrown) implements Observation {}

  /** A statement failed in a task's writer, whether or not that let the exception through. */
  record FailedStatement(String sql, Thrown thrown) implements Observation {}

  /** The user's code tried to delete, move or overwrite what is not its own, and was refused. */
  record ForeignDelete(String path, @Nullable String userFrame) implements Observation {}

  /** The user's code named another file system or a Windows drive, and was refused. */
  record RemotePath(String path, @Nullable String userFrame) implements Observation {}

  /**
   * A path that the driver has hard-coded, and that the POM does not declare.
   *
   * @param to what it stood for, with its placeholder, or null for a private folder; if there is a
   *     doubt, the value to suggest for it
   */
  record HardCodedPath(String from, @Nullable String to, @Nullable Doubt doubt)
      implements Observation {
    /** Why the user has to say what a path stands for. */
    public enum Doubt {
      /** A job reads it, and nothing in the sample is plainly meant. */
      MISSING_INPUT,
      /** It has the name of an entry of the sample, which a job had read as input already. */
      ALSO_IN_AN_INPUT,
      /** It exists here and got the sample, which the driver then read under its own name too. */
      REAL_DATA,
      /** It holds data that is neither checked nor a step towards what is. */
      UNCHECKED_OUTPUT
    }

    public boolean settled() {
      return doubt == null;
    }
  }

  /** Neither the driver nor a task opened any file of the job's sample. */
  record UnopenedSample() implements Observation {}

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
   * What a job has set for one kind of container, in megabytes; 0 where it has set nothing.
   *
   * @param heapSetting the property that holds {@code -Xmx}, or whatever Hadoop derives it from
   * @param sortBuffer what a map task of a job with reducers allocates, whoever has set that
   */
  record TaskMemory(
      String heapSetting, long heap, String memorySetting, long memory, long sortBuffer)
      implements Observation {}

  /** A JVM does not start with the options in one of a job's settings, and gives this reason. */
  record JvmRefusal(String setting, String options, String reason) implements Observation {}

  /** {@code KeyValueTextInputFormat} read records with this separator. */
  record Separator(String separator) implements Observation {}

  /** The driver never touched {@code location}, the value of {@code property}. */
  record UnusedOverride(String property, String location) implements Observation {}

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
}
