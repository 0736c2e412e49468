package dev.partwise.worker.finding.probe;

import static java.util.Objects.requireNonNull;

import dev.partwise.worker.output.DisplayText;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** What was kept of one job's records. Each part has a limit, whatever the size of the input. */
public final class JobSamples {
  /** Longer records are not looked at. */
  public static final int LONGEST_RECORD = 1 << 18;

  private static final int MOST_OF_A_CLASS = 1_000;
  private static final int MOST_RUNS = 16;
  private static final long MOST_BYTES = 8 << 20;

  /** A Writable as it was written. */
  record Written(DisplayText state, Scalars scalars, ByteBuffer bytes) {}

  private final JobConf conf;
  private final Map<Class<?>, List<Written>> written = new LinkedHashMap<>();
  private final List<SortedKeys> reduced = new ArrayList<>();
  private final List<CombinerRun> combined = new ArrayList<>();
  private final ValuePasses reducerPasses = new ValuePasses();
  private final ValuePasses combinerPasses = new ValuePasses();
  private volatile @Nullable String firstRecord;
  private int firstTask = Integer.MAX_VALUE;
  private long bytes;

  /** Takes the settings of the job's first task. */
  public JobSamples(JobConf conf) {
    this.conf = conf;
  }

  public JobConf conf() {
    return conf;
  }

  public ValuePasses passes(boolean ofCombiner) {
    return ofCombiner ? combinerPasses : reducerPasses;
  }

  public @Nullable String firstRecord() {
    return firstRecord;
  }

  /** Takes the first record of a map task, in whatever order those start. */
  public synchronized void firstRecord(int task, String text) {
    if (task < firstTask) {
      firstTask = task;
      firstRecord = text;
    }
  }

  /** Whether more records of this class would be kept. */
  public synchronized boolean wants(Class<?> type) {
    return bytes < MOST_BYTES && written.getOrDefault(type, List.of()).size() < MOST_OF_A_CLASS;
  }

  public synchronized void add(Object record, byte[] serialized) {
    written.putIfAbsent(record.getClass(), new ArrayList<>());
    requireNonNull(written.get(record.getClass()))
        .add(
            new Written(new DisplayText(record), new Scalars(record), ByteBuffer.wrap(serialized)));
    bytes += serialized.length;
  }

  /** Returns whether there was room for the keys of another reducer. */
  public synchronized boolean add(SortedKeys keys) {
    return reduced.size() < MOST_RUNS && reduced.add(keys);
  }

  /** Runs that wrote a key of their own have room apart from the others. */
  public synchronized void add(CombinerRun run) {
    int alike = 0;
    for (CombinerRun other : combined) {
      alike += other.wroteNewKey() == run.wroteNewKey() ? 1 : 0;
    }
    if (alike < MOST_RUNS) {
      combined.add(run);
    }
  }

  Map<Class<?>, List<Written>> written() {
    return written;
  }

  List<SortedKeys> reduced() {
    return reduced;
  }

  List<CombinerRun> combined() {
    return combined;
  }
}
