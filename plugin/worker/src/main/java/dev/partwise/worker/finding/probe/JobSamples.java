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

/**
 * The records and keys that were sampled from one job. Each collection has a fixed size limit,
 * however large the input is.
 */
public final class JobSamples {
  /** The size in bytes of the largest record that is sampled. */
  public static final int LONGEST_RECORD = 1 << 18;

  private static final int MOST_OF_A_CLASS = 1_000;
  private static final int MOST_RUNS = 16;
  private static final long MOST_BYTES = 8 << 20;

  /** A Writable at the time it was serialized: its field values and the bytes that it wrote. */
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

  /**
   * Creates an empty set of samples.
   *
   * @param conf the configuration of the job's first task
   */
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

  /**
   * Called with the first input record of each map task. Only the record of the task with the
   * lowest number is kept, so the result does not depend on the order in which tasks start.
   */
  public synchronized void firstRecord(int task, String text) {
    if (task < firstTask) {
      firstTask = task;
      firstRecord = text;
    }
  }

  /**
   * Whether more records of this class should be sampled, which is true until the limits on their
   * number and size are reached.
   */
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

  /**
   * Stores the keys that were sampled from one reducer, unless the size limit has been reached.
   * Returns whether they were stored.
   */
  public synchronized boolean add(SortedKeys keys) {
    return reduced.size() < MOST_RUNS && reduced.add(keys);
  }

  /**
   * Stores the keys of one combiner run, unless the limit on stored runs has been reached. A run is
   * suspicious if the combiner wrote a key that it had not received. Suspicious runs have their own
   * limit, so that ordinary runs cannot crowd them out.
   */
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
