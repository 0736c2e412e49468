package dev.partwise.worker.profile;

import org.jspecify.annotations.Nullable;

/**
 * Finds the most memory that a map task keeps alive while its combiner runs. It is separate from
 * the mapper's {@link TaskMemory}, because a combiner may run on the spill thread while the mapper
 * goes on.
 */
final class CombinerMemory {
  private static final int VALUES_BETWEEN_LOOKS = 16;

  private final TaskMemory memory;
  private final JobMeter job;
  private @Nullable Object key;
  private long values;
  private long valuesBeforeKey;
  private long peakBeforeRun;

  CombinerMemory(TaskMemory mapper, JobMeter job) {
    this.job = job;
    this.memory = new TaskMemory(mapper);
  }

  void keyBegan(@Nullable Object next) {
    key = next;
    valuesBeforeKey = values;
    memory.keyBegan();
  }

  void passed() {
    if (++values % VALUES_BETWEEN_LOOKS == 0) {
      memory.look(key);
    }
  }

  void valuesEnded() {
    memory.combinerValuesEnded(key, values - valuesBeforeKey, job);
  }

  /** Is called after the combiner has processed one partition of a spill. */
  void runEnded() {
    if (memory.peak() > peakBeforeRun) {
      peakBeforeRun = memory.peak();
      memory.forgetKeyUnlessReleased();
    }
  }

  TaskMemory memory() {
    return memory;
  }
}
