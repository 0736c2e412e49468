package dev.partwise.worker.finding.record;

import dev.partwise.worker.finding.probe.CombinerRun;
import dev.partwise.worker.finding.probe.JobSamples;
import dev.partwise.worker.hook.stream.ObservedKeys;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.jspecify.annotations.Nullable;

/** Samples the input and output keys of a task's combiner, during its first few runs. */
final class CombinerObserver {
  private static final int MOST_RUNS = 8;

  private final JobSamples job;
  private int runs;
  private @Nullable CombinerRun run;
  private @Nullable Object awaitedKey;

  CombinerObserver(JobSamples job) {
    this.job = job;
  }

  RawKeyValueIterator begin(RawKeyValueIterator sorted) {
    if (++runs > MOST_RUNS) {
      return sorted;
    }
    CombinerRun started = new CombinerRun();
    run = started;
    return new ObservedKeys(sorted, started::given);
  }

  void end() {
    if (run != null) {
      job.add(run);
    }
    run = null;
    awaitedKey = null;
  }

  /**
   * Records a key that the combiner writes. A key of one of Hadoop's classes is serialized at once.
   * For a key of the user's own class, the bytes are captured later, when Hadoop serializes the
   * key. This avoids an extra call of the user's {@code write}.
   */
  void writes(@Nullable Object key) throws IOException {
    if (run != null && run.isComplete() && key instanceof Writable writable) {
      if (WritableHooks.isUsers(key.getClass())) {
        awaitedKey = key;
      } else if (key.getClass().getPackageName().equals("org.apache.hadoop.io")) {
        DataOutputBuffer bytes = new DataOutputBuffer();
        writable.write(bytes);
        run.wrote(Arrays.copyOf(bytes.getData(), bytes.getLength()));
      }
    }
  }

  @SuppressWarnings(
      "ReferenceEquality") // Compares by identity, to avoid calling the user's equals.
  boolean awaits(Object written) {
    return awaitedKey == written;
  }

  void wrote(byte[] key) {
    awaitedKey = null;
    if (run != null) {
      run.wrote(key);
    }
  }
}
