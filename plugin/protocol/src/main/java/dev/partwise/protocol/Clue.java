package dev.partwise.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fact that was observed while a job ran. The fact is not an error in itself, but may help to
 * explain a failure or a difference in the output.
 */
public interface Clue extends Observation {

  /** The counter group that has the most counters in a task. */
  record LargestCounterGroup(String name, int size) implements Clue {}

  /** The user's code called {@code setOutputPath} of the {@code mapred} API. */
  record OldOutputPath(String userFrame) implements Clue {}

  /** The driver ran {@code InputSampler}. */
  record InputSampled() implements Clue {}

  /**
   * {@code InputSampler} read the input as text, ignoring the input format that the job set through
   * the old {@code mapred} API.
   */
  record SamplerIgnoredFormat(String inputFormat) implements Clue {}

  /**
   * The URI of a cache file has an escaped {@code #} ({@code %23}) between the file name and the
   * link name, so Hadoop does not see the link name.
   */
  record EscapedCacheLink(String file, String link) implements Clue {}

  /**
   * The job's sort comparator treats two keys as equal although they differ in the listed fields.
   */
  record MergedKeys(String comparator, List<String> fields, String firstKey, String secondKey)
      implements Clue {}

  /**
   * The default partitioner was used on keys of a class that does not override {@code
   * Object.hashCode}.
   */
  record NoHashCode(String type) implements Clue {}

  /**
   * A class or member was missing at run time. The advice, worked out from the class path, says
   * what to change.
   */
  record Linkage(Thrown.MissingLink link, String advice) implements Clue {}

  /**
   * The record that a task was processing when it failed.
   *
   * @param place the input file and the record's number in that file, as far as they are known;
   *     empty if the task is a reducer
   * @param key the reducer's current key; null if the task is a mapper
   */
  record FailedOn(String task, String place, String text, @Nullable String key) implements Clue {}

  /**
   * A note that helps to explain a failed job. It says that Hadoop's default {@code map} or {@code
   * reduce} ran instead of the user's, or that a superclass's {@code setup} was skipped.
   *
   * @param job the job's index among those that the driver submitted
   */
  record WhoseCode(int job, String text) implements Clue {}

  /** The source code of the line that a stack frame points to. */
  record SourceLine(String frame, String text) implements Clue {}

  /**
   * The task that was running when the job's JVM died.
   *
   * @param place the end of a sentence that says which key the reducer had reached, such as "at key
   *     number 7"; empty for a mapper
   */
  record DiedIn(String job, String type, String place) implements Clue {}

  /** The user's code tried to open a resource inside a jar as if it were an ordinary file. */
  record OpenedInAJar() implements Clue {}

  /**
   * A {@code SortedMapWritable} still had entries when another record was deserialized into it, so
   * the entries of both records piled up.
   */
  record PiledUp() implements Clue {}

  /**
   * Advice that is shown only if the run fails with a matching error.
   *
   * @param error a regular expression that recognizes the error. It is searched for in the text of
   *     the exceptions, followed by one line with the stack frame of the user's code.
   */
  record Explanation(String error, String advice) implements Clue {
    /**
     * The error text of a driver that has timed out. A timeout has no exception, so an {@link
     * Explanation} for a timeout must match this text.
     */
    public static final String TIMEOUT = "<timeoutSeconds>";
  }

  /**
   * The job's code did something that a real cluster does not support, while Partwise was
   * simulating that aspect of a cluster. This may be why the job failed or wrote different output
   * in the simulation.
   *
   * @param subject the file or setting concerned. An error is blamed on this cause only if the
   *     error mentions the subject. An empty subject means that the cause is certain.
   * @param text what happened and what to change, worded to follow "Likely cause:"
   */
  record Cause(Condition condition, String subject, String text) implements Clue {}

  /**
   * The job's libraries came before Hadoop's on the class path of its tasks, because the job asked
   * for that order.
   */
  record AheadOfHadoop() implements Clue {}

  /**
   * The jar from which the tasks loaded their classes, when the job was run as {@code hadoop jar}
   * would run it.
   *
   * @param jar the file name of the job's jar, or null if the driver set no jar
   * @param hasOwnLoader whether {@code mapreduce.job.classloader} is on
   */
  record TaskJar(@Nullable String jar, boolean hasOwnLoader) implements Clue {}
}
