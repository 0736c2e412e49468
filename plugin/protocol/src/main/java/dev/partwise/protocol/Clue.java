package dev.partwise.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that is no fault in itself, but may explain a failure or a difference. */
public interface Clue extends Observation {

  /** A task's largest group of counters. */
  record LargestCounterGroup(String name, int size) implements Clue {}

  /** The user's code called {@code setOutputPath} of the {@code mapred} API. */
  record OldOutputPath(String userFrame) implements Clue {}

  /** The driver ran {@code InputSampler}. */
  record InputSampled() implements Clue {}

  /**
   * {@code InputSampler} read the input as text, while the job has this format of the {@code
   * mapred} API.
   */
  record SamplerIgnoredFormat(String inputFormat) implements Clue {}

  /** The address of a cache file has {@code %23} between these two names, and no {@code #}. */
  record EscapedCacheLink(String file, String link) implements Clue {}

  /** The sort order holds two keys to be equal that differ in these fields. */
  record MergedKeys(String comparator, List<String> fields, String firstKey, String secondKey)
      implements Clue {}

  /**
   * The default partitioner has spread keys of this class, which has the {@code hashCode} of {@code
   * Object}.
   */
  record NoHashCode(String type) implements Clue {}

  /** What the class path says about a missing class or member, and what to change. */
  record Linkage(Thrown.MissingLink link, String advice) implements Clue {}

  /**
   * The record that a task had when it failed.
   *
   * @param place its file and number, as far as they are known; empty in a reducer
   * @param key the key that a reducer had; null in a mapper
   */
  record FailedOn(String task, String place, String text, @Nullable String key) implements Clue {}

  /**
   * Says of the failed job at this index that code has run, or has not, against what one would
   * think.
   */
  record WhoseCode(int job, String text) implements Clue {}

  /** The text of the line that a frame names. */
  record SourceLine(String frame, String text) implements Clue {}

  /**
   * The task that was at work when its JVM died.
   *
   * @param place where a reducer was, as the end of a sentence; empty for a mapper
   */
  record DiedIn(String job, String type, String place) implements Clue {}

  /** A path that leads into a jar was opened as a file. */
  record OpenedInAJar() implements Clue {}

  /** A {@code SortedMapWritable} has grown by a read, while it still had entries. */
  record PiledUp() implements Clue {}

  /**
   * Explains a failure, if that is the one that it has in mind.
   *
   * @param error a regular expression to find in the exceptions, which the user's frame follows in
   *     a line of its own
   */
  record Explanation(String error, String advice) implements Clue {
    /** Stands for the error of a driver that was stopped at its limit. */
    public static final String TIMEOUT = "<timeoutSeconds>";
  }

  /**
   * A rule of a cluster has met the job's code.
   *
   * @param subject the file or the setting, by which an error that follows from it is recognized;
   *     empty if it is the cause for certain
   * @param text what happened and what to change, as it follows "Likely cause:"
   */
  record Cause(Condition condition, String subject, String text) implements Clue {}

  /** A packaged job has given its tasks its own libraries ahead of Hadoop's. */
  record AheadOfHadoop() implements Clue {}

  /**
   * What the tasks of a packaged job were given.
   *
   * @param jar the name of the jar that the job names, or null if it names none
   * @param hasOwnLoader whether {@code mapreduce.job.classloader} is on
   */
  record TaskJar(@Nullable String jar, boolean hasOwnLoader) implements Clue {}
}
