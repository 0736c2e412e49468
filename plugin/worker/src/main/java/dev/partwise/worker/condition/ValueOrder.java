package dev.partwise.worker.condition;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.Condition;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.stream.RecordListener;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.Progress;
import org.jspecify.annotations.Nullable;

/**
 * The {@code value-order} condition. It changes the order of the records whose keys are equal
 * according to the job's sort comparator, because a cluster does not guarantee that order.
 */
final class ValueOrder extends AppliedCondition {
  /**
   * The default random seed. With this seed each key's values are reversed instead of shuffled,
   * because only a reversal is certain to swap every pair of values.
   */
  private static final long REVERSING_SEED = 1;

  private boolean hasReducers;
  private byte @Nullable [] firstValue;
  private boolean valuesVary;
  private boolean keyRepeats;

  ValueOrder(RunContext run) {
    super(Condition.VALUE_ORDER, run);
  }

  @Override
  JobConf submitting(JobConf conf) {
    cannotApply(
        conf.getNumReduceTasks() == 0
            ? "the job has no reducers"
            : "all values are equal, so their order cannot matter");
    if (conf.getNumReduceTasks() > 0) {
      hasReducers = true;
    }
    return conf;
  }

  @Override
  RecordListener listener(JobConf conf) {
    return new RecordListener() {
      @Override
      public Combiner combining(Combiner next) {
        return (sorted, output) -> next.run(new Reordered(sorted, conf, true), output);
      }

      @Override
      public RawKeyValueIterator shuffled(RawKeyValueIterator sorted) {
        return new Reordered(sorted, conf, !Combining.hasCombiner(conf));
      }
    };
  }

  /**
   * Advises the user to add input in which one key has different values, since the order of values
   * cannot be tested otherwise. The advice is omitted if keys repeat but all values are equal, as
   * in a word count. More input would not help such a job.
   */
  @Override
  synchronized void leave() {
    if (hasReducers && (valuesVary || !keyRepeats)) {
      needsInput(
          "no key in the sample has two different values",
          "Add input that repeats a key several times, with different values if possible.");
    }
  }

  private synchronized void observe(List<RawRecord> group) {
    byte[] first = requireNonNullElse(firstValue, group.get(0).value);
    firstValue = first;
    valuesVary = valuesVary || group.stream().anyMatch(each -> !Arrays.equals(each.value, first));
    keyRepeats |= group.size() > 1;
  }

  private final class Reordered extends Replay {
    private final RawKeyValueIterator source;
    private final Batches batches;
    private final SplittableRandom random;
    private final boolean reverses;

    /**
     * Wraps sorted records, to reorder the values of each key.
     *
     * @param first whether the records are being reordered for the first time. If they were already
     *     reordered for the combiner, they must not be reversed again, because that would restore
     *     their original order.
     */
    Reordered(RawKeyValueIterator source, JobConf conf, boolean first) {
      super(List.of());
      this.random = random(conf.get(MRJobConfig.TASK_ID));
      this.source = source;
      this.batches = new Batches(source, conf.getOutputKeyComparator());
      this.reverses = first && conditions().seed() == REVERSING_SEED;
    }

    @Override
    List<RawRecord> more() throws IOException {
      List<RawRecord> batch = new ArrayList<>();
      for (List<RawRecord> group : batches.next()) {
        observe(group);
        RawRecord first = group.get(0);
        if (!group.stream().allMatch(first::sameBytes)) {
          reorder(group, first);
          count(1);
        }
        batch.addAll(group);
      }
      return batch;
    }

    /**
     * Reorders one key's records so that a different record comes first. A plain shuffle would
     * leave two values unchanged half of the time.
     */
    private void reorder(List<RawRecord> group, RawRecord first) {
      if (reverses) {
        Collections.reverse(group);
      } else {
        // Sattolo's shuffle, which moves every record.
        for (int i = group.size() - 1; i > 0; i--) {
          Collections.swap(group, i, random.nextInt(i));
        }
      }
      int different = 0;
      while (group.get(different).sameBytes(first)) {
        different++;
      }
      Collections.swap(group, 0, different);
    }

    @Override
    public @Nullable Progress getProgress() {
      return source.getProgress();
    }

    @Override
    public void close() throws IOException {
      source.close();
    }
  }
}
