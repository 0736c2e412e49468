package dev.partwise.worker.finding.record;

import dev.partwise.protocol.RecordSummary;
import dev.partwise.protocol.TaskState;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.stream.InputPosition;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** Adds up the record counts of one job's tasks into a {@link RecordSummary}. */
final class RecordSummaryBuilder {
  /**
   * How many of a reducer's first keys are saved as text. Saving every key would slow a large job.
   */
  static final int NAMED_KEYS = 10_000;

  private static final int NAMED_FILES = 3;
  private static final int LONGEST = 200;

  /**
   * An input record or a reducer's key for which the task wrote nothing.
   *
   * @param chunk the part of one input file that the map task was reading
   * @param number the record's position in that part of the file; for a key, the number of its
   *     reducer
   */
  record Example(InputPosition.Chunk chunk, long number, String text) {
    boolean isBefore(Example other) {
      int byFile = chunk.name().compareTo(other.chunk.name());
      return byFile != 0
          ? byFile < 0
          : chunk.start() != other.chunk.start()
              ? chunk.start() < other.chunk.start()
              : number < other.number;
    }
  }

  /**
   * The memory-mapped file that records which task is running, in case the JVM dies. It is mapped
   * once, and shared by all jobs in this JVM.
   */
  private static @Nullable TaskState shared;

  private final JobConf conf;
  private final SortedSet<String> files = new TreeSet<>();
  private final List<RecordSummary.Group> largest = new ArrayList<>();

  /**
   * Maps a class name to the default method, {@code map} or {@code reduce}, that Hadoop ran for
   * that class.
   */
  private final Map<String, String> defaults = new TreeMap<>();

  private RecordSummary.Step map = RecordSummary.Step.NONE;
  private RecordSummary.Step reduce = RecordSummary.Step.NONE;
  private @Nullable Example firstLine;
  private @Nullable Example firstKey;
  private boolean byLines = true;

  RecordSummaryBuilder(JobConf conf) {
    this.conf = conf;
  }

  static synchronized TaskState state() {
    try {
      if (shared == null) {
        shared = new TaskState(RunContext.current().workerFolder());
      }
      return shared;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void mapperBegins() {
    state().mapperBegins(conf.getJobName(), JobSettings.mapper(conf));
  }

  /**
   * Records that a reducer of this job is starting. Returns the object in which the reducer must
   * store its current key, so that the key can be reported if the JVM dies.
   */
  TaskState reducerState() {
    state().begin(conf.getJobName(), JobSettings.reducer(conf));
    return state();
  }

  synchronized void add(
      boolean isMap,
      InputPosition position,
      RecordSummary.Step task,
      @Nullable Example fruitless,
      List<RecordSummary.Group> groups) {
    Example earlier = isMap ? firstLine : firstKey;
    String first = (isMap ? map : reduce).firstFruitless();
    if (fruitless != null && (earlier == null || fruitless.isBefore(earlier))) {
      earlier = fruitless;
      // Fetch the text of the input line that produced no output now, because the next job or
      // the driver may delete the input file.
      first =
          isMap
              ? fruitless.chunk().placeOf(fruitless.number(), conf) + "  " + asRead(fruitless)
              : fruitless.text();
    }
    if (isMap) {
      firstLine = earlier;
      map = sum(map, task, first);
      byLines &= position.chunk().countsLines();
      files.addAll(position.names());

    } else {
      firstKey = earlier;
      reduce = sum(reduce, task, first);
      RecordCounter.keepLargest(largest, groups);
    }
  }

  synchronized RecordSummary describe(int job) {
    return new RecordSummary(
        job,
        files.stream().limit(NAMED_FILES).toList(),
        files.size(),
        byLines,
        orDefault(map, JobSettings.mapper(conf)),
        orDefault(reduce, JobSettings.reducer(conf)),
        List.copyOf(largest));
  }

  /**
   * Reads an input line again from its file. The {@code Text} that the mapper received cannot be
   * used, since the mapper may have modified it.
   */
  private String asRead(Example line) {
    try {
      return line.chunk().isText()
          ? Stacks.cut(line.chunk().lineAt(line.number(), conf), LONGEST)
          : line.text();
    } catch (IOException e) {
      return line.text();
    }
  }

  synchronized void ranDefault(String type, String method) {
    defaults.put(type, method);
  }

  synchronized Map<String, String> defaults() {
    return new TreeMap<>(defaults);
  }

  private static RecordSummary.Step orDefault(RecordSummary.Step step, String type) {
    return sum(
        step,
        new RecordSummary.Step(
            type.startsWith("org.apache.hadoop.mapred.lib.Identity"), 0, 0, 0, 0, ""),
        step.firstFruitless());
  }

  private static RecordSummary.Step sum(
      RecordSummary.Step all, RecordSummary.Step task, String first) {
    return new RecordSummary.Step(
        all.isDefault() || task.isDefault(),
        all.wrote() + task.wrote(),
        Math.min(all.named(), task.named()) < 0 ? -1 : all.named() + task.named(),
        all.afterTheLast() + task.afterTheLast(),
        all.fruitless() + task.fruitless(),
        first);
  }
}
