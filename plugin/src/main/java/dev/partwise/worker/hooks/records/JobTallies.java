package dev.partwise.worker.hooks.records;

import dev.partwise.model.JobTally;
import dev.partwise.protocol.ReducerState;
import dev.partwise.worker.hooks.RunContext;
import dev.partwise.worker.hooks.stream.InputPosition;
import dev.partwise.worker.log.Stacks;
import dev.partwise.worker.settings.JobSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** Adds up the tallies of one job's tasks. */
final class JobTallies {
  /** Naming every key of a large job would slow it. */
  static final int NAMED_KEYS = 10_000;

  private static final int NAMED_FILES = 3;
  private static final int LONGEST = 200;

  /** An input by its number in its chunk, or a key by that of its reducer. */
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

  /** A JVM maps it once. */
  private static @Nullable ReducerState shared;

  private final JobConf conf;
  private final SortedSet<String> files = new TreeSet<>();
  private final List<JobTally.Group> largest = new ArrayList<>();
  private final List<InputPosition.Chunk> tops = new ArrayList<>();
  private JobTally.Step map = JobTally.Step.NONE;
  private JobTally.Step reduce = JobTally.Step.NONE;
  private @Nullable Example firstLine;
  private @Nullable Example firstKey;
  private boolean byLines = true;

  JobTallies(JobConf conf) {
    this.conf = conf;
  }

  /** Returns it ready for one of this job's reducers. */
  ReducerState reducerState() {
    synchronized (JobTallies.class) {
      try {
        if (shared == null) {
          shared = new ReducerState(RunContext.current().workerFolder());
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      shared.begin(JobSettings.reducer(conf));
      return shared;
    }
  }

  synchronized void add(
      boolean isMap,
      InputPosition position,
      JobTally.Step task,
      @Nullable Example fruitless,
      List<JobTally.Group> groups) {
    Example earlier = isMap ? firstLine : firstKey;
    String first = (isMap ? map : reduce).firstFruitless();
    if (fruitless != null && (earlier == null || fruitless.isBefore(earlier))) {
      earlier = fruitless;
      // Now, since the next job or the driver may remove the file.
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
      if (position.chunk().isText() && position.chunk().start() == 0 && tops.size() < NAMED_FILES) {
        tops.add(position.chunk());
      }
    } else {
      firstKey = earlier;
      reduce = sum(reduce, task, first);
      TaskTally.keepLargest(largest, groups);
    }
  }

  synchronized JobTally describe(int job) {
    return new JobTally(
        job,
        files.stream().limit(NAMED_FILES).toList(),
        files.size(),
        byLines,
        orDefault(map, JobSettings.mapper(conf)),
        orDefault(reduce, JobSettings.reducer(conf)),
        List.copyOf(largest));
  }

  /** A mapper may have changed its line. */
  private String asRead(Example line) {
    try {
      return line.chunk().isText()
          ? Stacks.cut(line.chunk().lineAt(line.number(), conf), LONGEST)
          : line.text();
    } catch (IOException e) {
      return line.text();
    }
  }

  /** Returns some of the inputs that start a file. */
  synchronized List<InputPosition.Chunk> tops() {
    return List.copyOf(tops);
  }

  private static JobTally.Step orDefault(JobTally.Step step, String type) {
    return sum(
        step,
        new JobTally.Step(type.startsWith("org.apache.hadoop.mapred.lib.Identity"), 0, 0, 0, 0, ""),
        step.firstFruitless());
  }

  private static JobTally.Step sum(JobTally.Step all, JobTally.Step task, String first) {
    return new JobTally.Step(
        all.isDefault() || task.isDefault(),
        all.wrote() + task.wrote(),
        Math.min(all.named(), task.named()) < 0 ? -1 : all.named() + task.named(),
        all.afterTheLast() + task.afterTheLast(),
        all.fruitless() + task.fruitless(),
        first);
  }
}
