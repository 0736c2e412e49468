package dev.partwise.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fact that the worker observed which is not an error in itself, but may help to explain a
 * failure or a difference in the output.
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
   * @param place the record's file and number, as far as they are known; empty in a reducer
   * @param key the reducer's current key; null in a mapper
   */
  record FailedOn(String task, String place, String text, @Nullable String key) implements Clue {}

  /**
   * A note that unexpected code ran in a failed job, or that expected code did not run.
   *
   * @param job the job's index among those that the driver submitted
   */
  record WhoseCode(int job, String text) implements Clue {}

  /** The source code of the line that a stack frame points to. */
  record SourceLine(String frame, String text) implements Clue {}

  /**
   * The task that was running when the worker JVM died.
   *
   * @param place the key that a reducer had reached, worded as the end of a sentence; empty for a
   *     mapper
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
   * @param error a regular expression that is searched for in the text of the exceptions, followed
   *     by a line with the user's stack frame
   */
  record Explanation(String error, String advice) implements Clue {
    /** The error text that explanations are matched against when the driver timed out. */
    public static final String TIMEOUT = "<timeoutSeconds>";
  }

  /**
   * The job's code ran into a restriction of a real cluster, which may be why the job fails or
   * changes its output under a rehearsal's condition.
   *
   * @param subject the file or setting concerned; an error that mentions it is blamed on this
   *     cause. Empty if the cause is certain.
   * @param text what happened and what to change, worded to follow "Likely cause:"
   */
  record Cause(Condition condition, String subject, String text) implements Clue {}

  /** A packaged job put its own libraries ahead of Hadoop's on the class path of its tasks. */
  record AheadOfHadoop() implements Clue {}

  /**
   * The jar from which the tasks of a packaged job loaded their classes.
   *
   * @param jar the file name of the job's jar, or null if the driver set no jar
   * @param hasOwnLoader whether {@code mapreduce.job.classloader} is on
   */
  record TaskJar(@Nullable String jar, boolean hasOwnLoader) implements Clue {}
}
