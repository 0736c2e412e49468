package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A MapReduce job that a driver submitted.
 *
 * @param failure null if the job succeeded, or had not ended when the run was stopped
 * @param partitioner the class name, or null for Hadoop's default
 * @param groupsValues whether the job has a grouping comparator, as a secondary sort does
 * @param folder the output folder; null if the job failed, has no output folder, or was not
 *     observed
 */
public record SubmittedJob(
    String name,
    @Nullable Failure failure,
    int reducers,
    @Nullable String partitioner,
    boolean groupsValues,
    List<Counter> counters,
    @Nullable Folder folder)
    implements Serializable {

  /** Returns one of Hadoop's task counters, such as {@code MAP_INPUT_RECORDS}. */
  public long taskCounter(String counterName) {
    for (Counter counter : counters) {
      if (counter.name().equals(counterName) && counter.group().endsWith(".TaskCounter")) {
        return counter.value();
      }
    }
    return 0;
  }

  /** Returns whether the job succeeded but passed no record to its output format. */
  public boolean wroteNothing() {
    return failure == null
        && taskCounter(reducers == 0 ? "MAP_OUTPUT_RECORDS" : "REDUCE_OUTPUT_RECORDS") == 0;
  }

  /**
   * Why a job failed.
   *
   * @param task such as {@code map 0} or {@code reduce 2}; null where the job failed outside a task
   * @param inputFile what the failed map task was reading
   */
  public record Failure(Thrown thrown, @Nullable String task, @Nullable String inputFile)
      implements Serializable {}

  /** A counter; {@code group} is the group's internal name, which for an enum is its class name. */
  public record Counter(String group, String name, long value) implements Serializable {
    /** Returns whether this is a user-defined counter rather than one of Hadoop's. */
    public boolean isTheJobsOwn() {
      return !group.matches("org\\.apache\\.hadoop\\.mapred.*|Shuffle Errors");
    }
  }

  /**
   * A job's output folder as it was when the job ended. The driver may move or delete files
   * afterwards.
   *
   * @param namedFiles how many files the tasks wrote through {@code MultipleOutputs}
   * @param hiddenFiles the non-empty files with a name or folder that starts with {@code _} or
   *     {@code .}. This list is made when the driver ends. It omits Hadoop's own markers, checksums
   *     and indexes.
   */
  public record Folder(String path, int namedFiles, List<String> hiddenFiles)
      implements Serializable {}
}
