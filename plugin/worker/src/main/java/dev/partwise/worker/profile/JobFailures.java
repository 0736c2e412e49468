package dev.partwise.worker.profile;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.FailureGroup;
import dev.partwise.protocol.FailureGroup.Step;
import dev.partwise.protocol.JobProfile;
import dev.partwise.protocol.Thrown;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.hook.stream.InputPosition;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * Counts the failures that the tasks of one job have skipped. Its memory is bounded, however many
 * records fail.
 */
final class JobFailures {
  static final int EXAMPLES = 3;

  private static final int MOST_COUNTED = 200;
  private static final int MOST_REPORTED = 10;
  private static final int MOST_STACKS = 10_000;

  private static final int MOST_COMBINER_KEYS = 10_000;
  private static final Comparator<Example> IN_INPUT_ORDER =
      Comparator.comparing(Example::file)
          .thenComparingLong(Example::part)
          .thenComparingLong(Example::number);

  /**
   * A record or a key that failed.
   *
   * @param chunk the part of a file that the record is in; null if it has no known place
   * @param part the offset of the chunk, or else the number of the task
   * @param number the record's number in the chunk, or else the failure's number in the task
   */
  record Example(
      InputPosition.@Nullable Chunk chunk,
      long part,
      long number,
      String text,
      Thrown thrown,
      JobConf conf) {
    String file() {
      return chunk == null ? "" : chunk.name();
    }
  }

  /** The failures with one exception at one line of code. */
  static final class Group {
    private final Step step;
    private final List<Example> examples = new ArrayList<>();
    private long count;

    Group(Step step) {
      this.step = step;
    }
  }

  private final Map<Long, String> namesByStack = new HashMap<>();
  private final Map<String, Group> groups = new TreeMap<>();
  private final IdentityHashMap<InputPosition.Chunk, Long> linesBefore = new IdentityHashMap<>();
  private final Set<List<String>> combinerKeys = new HashSet<>();
  private List<FailureGroup> concluded = List.of();
  private JobProfile.@Nullable Stop stop;
  private long total;

  /**
   * Returns the name under which an exception is counted: its class and the line of the project's
   * code that threw it. Finding that line reads class files, so the names are cached by a hash of
   * the stack trace.
   */
  synchronized String nameOf(Throwable thrown) {
    long hash = 0;
    for (Throwable cause : Stacks.chainOf(thrown)) {
      hash = mix(hash, cause.getClass().getName().hashCode());
      for (StackTraceElement frame : cause.getStackTrace()) {
        hash =
            mix(
                mix(mix(hash, frame.getClassName().hashCode()), frame.getMethodName().hashCode()),
                frame.getLineNumber());
      }
    }
    if (namesByStack.size() >= MOST_STACKS) {
      namesByStack.clear();
    }
    return namesByStack.computeIfAbsent(
        hash, unused -> FailureGroup.nameOf(Stacks.describe(thrown)));
  }

  /**
   * Counts one failure. Returns its group, or null if there are too many groups to start another.
   */
  synchronized @Nullable Group count(Step step, String name) {
    total++;
    String key = step + name;
    Group group =
        groups.size() < MOST_COUNTED
            ? groups.computeIfAbsent(key, unused -> new Group(step))
            : groups.get(key);
    if (group != null) {
      group.count++;
    }
    return group;
  }

  /**
   * Keeps an example if it is among the first of its group. Hadoop does not run splits in the order
   * of their files.
   */
  synchronized void offer(Group group, Example example) {
    group.examples.add(example);
    group.examples.sort(IN_INPUT_ORDER);
    if (group.examples.size() > EXAMPLES) {
      group.examples.remove(EXAMPLES);
    }
  }

  /**
   * Returns whether a combiner has already failed on this key in the same way. Hadoop calls a
   * combiner with the same key in each spill of each task.
   */
  synchronized boolean combinerFailedBefore(String name, String key) {
    List<String> failure = List.of(name, key);
    return combinerKeys.size() < MOST_COMBINER_KEYS
        ? !combinerKeys.add(failure)
        : combinerKeys.contains(failure);
  }

  synchronized boolean any() {
    return total > 0;
  }

  synchronized void stopped(JobProfile.Stop reason) {
    if (stop == null) {
      stop = reason;
    }
    conclude();
  }

  /**
   * Finds the line numbers of the examples, which must happen before the driver can delete the
   * job's input. Returns whether any record was skipped.
   */
  synchronized boolean conclude() {
    concluded =
        groups.values().stream()
            .filter(group -> !group.examples.isEmpty())
            .sorted(Comparator.comparingLong(group -> -group.count))
            .limit(MOST_REPORTED)
            .map(
                group ->
                    new FailureGroup(
                        group.step,
                        group.count,
                        group.examples.get(0).thrown(),
                        group.examples.stream()
                            .map(example -> new Detail.Line(placeOf(example), example.text()))
                            .toList()))
            .toList();
    return any();
  }

  synchronized List<FailureGroup> largest() {
    return concluded;
  }

  /** Returns the number of failures outside the {@link #largest} groups. */
  synchronized long others() {
    return total - concluded.stream().mapToLong(FailureGroup::count).sum();
  }

  synchronized JobProfile.@Nullable Stop stop() {
    return stop;
  }

  private String placeOf(Example example) {
    InputPosition.Chunk chunk = example.chunk();
    if (chunk == null || !chunk.isText()) {
      return chunk == null ? "" : chunk.placeOf(example.number(), example.conf());
    }
    try {
      // Counting the earlier lines reads the file up to the chunk, so it is done once for each
      // chunk.
      Long before = linesBefore.get(chunk);
      if (before == null) {
        before = chunk.linesSince(0, example.conf());
        linesBefore.put(chunk, before);
      }
      return chunk.name() + chunk.separator() + (before + example.number());
    } catch (IOException e) {
      return chunk.name();
    }
  }

  private static long mix(long hash, int value) {
    return Long.rotateLeft((hash + value) * 0x9E3779B97F4A7C15L, 31);
  }
}
