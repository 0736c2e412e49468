package dev.partwise.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the records of a job gave away. Classes are named in full, and records are cut short. */
public interface RecordObservation extends Observation {

  /**
   * A Writable did not survive {@code write} and {@code readFields}.
   *
   * @param used whether it took an object that had held another record
   * @param size how many bytes were written
   * @param unread how many of them were left; negative if {@code readFields} threw
   * @param outcome the record that was read, or else the exception
   * @param fields those that changed
   */
  record WritableMismatch(
      String type,
      boolean used,
      String written,
      int size,
      int unread,
      String outcome,
      List<String> fields)
      implements RecordObservation {}

  /** A field that {@code reader} uses is not serialized. */
  record FieldLost(String type, String field, String written, String read, String reader)
      implements RecordObservation {}

  /**
   * Hadoop's own method ran in place of a look-alike.
   *
   * @param inherited its signature, as {@code lookAlike} is the other's
   * @param record the first that the task read, if any
   */
  record NotOverridden(String type, String inherited, String lookAlike, @Nullable String record)
      implements RecordObservation {}

  /**
   * In every group, a second loop over the values got none.
   *
   * @param mayExitEarly whether the first loop could have left some
   */
  record ValuesReadTwice(String firstLoop, String secondLoop, String key, boolean mayExitEarly)
      implements RecordObservation {}

  /** Each of these keys sorts before the next, and the last before the first. */
  record BrokenOrder(String comparator, List<String> cycle) implements RecordObservation {}

  /** A key that came more than once differs from itself. */
  record KeysNeverEqual(String comparator, String key) implements RecordObservation {}

  /**
   * Two keys of one group began separate calls of {@code reduce}.
   *
   * @param ownGrouping whether the job has a grouping comparator
   */
  record GroupSplit(
      String comparator,
      boolean ownGrouping,
      String firstKey,
      int firstReducer,
      String secondKey,
      int secondReducer)
      implements RecordObservation {}

  /** A combiner wrote a new key, which is out of order or else in the wrong partition. */
  record CombinerChangesKey(String combiner, String given, String written, boolean breaksOrder)
      implements RecordObservation {}

  /** Text output holds the address of an object of this type. */
  record NoToString(String type, String text, String fields) implements RecordObservation {}

  /** A reader of lines was given a file of another format. */
  record WrongInputFormat(String inputFormat, String path, FileFormat format)
      implements RecordObservation {}

  /**
   * A task asked in vain for a property.
   *
   * @param setAt null if the command line set it
   * @param jobHasIt whether the task only asked the wrong {@code Configuration}
   */
  record SettingLost(
      String name, @Nullable String setAt, @Nullable String askedAt, boolean jobHasIt)
      implements RecordObservation {}

  /**
   * A line that is not UTF-8 gave a record with U+FFFD in it.
   *
   * @param bytes those of the line, one in each character
   */
  record NotUtf8(String place, String bytes, String type, String written)
      implements RecordObservation {}

  /** A reducer or a combiner wrote the lowest 32 bits of the sum of its values. */
  record SumOverflowed(String type, String written, long values, long sum)
      implements RecordObservation {}

  /** A task opened one file about as often as it got a record, or else a key. */
  record OpenedForEachRecord(
      String task, String path, long opens, long inputs, boolean areKeys, String userFrame)
      implements RecordObservation {}

  /**
   * A job with several reducers has {@code NullWritable} as its mapper's key, and used only one.
   */
  record NullKey(String mapper, int reducers) implements RecordObservation {}

  /** Hadoop left out an input file because of its name. */
  record InputSkipped(String path) implements RecordObservation {}

  /** The first record that a job read, which then wrote none. */
  record FirstRecord(String job, String text) implements RecordObservation {}

  /** The last job gave its records to this folder, or to this format if it has none. */
  record Destination(String place) implements RecordObservation {}

  /** The code of the job at this index has no way to write a record. */
  record NeverWrites(int job) implements RecordObservation {}

  /** A check of the sampled records was broken off by the user's code. */
  record CheckBroke(String check, Thrown thrown) implements RecordObservation {}

  /** A task was silent for longer than its timeout. */
  record NoProgress(String task, long limitMillis, String userFrame) implements RecordObservation {}
}
