package dev.partwise.worker.hooks.rehearse;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.model.Condition;
import dev.partwise.weave.Around;
import dev.partwise.worker.classloading.PrivateMembers;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.Progress;
import org.jspecify.annotations.Nullable;

/** Reorders the records whose keys the job's own sort order holds to be equal. */
public final class ValueOrder extends Replay {
  /** The default seed. Only a reversal is sure to swap the two values of a tie. */
  private static final long REVERSING_SEED = 1;

  private final RawKeyValueIterator source;
  private final Batches batches;
  private final Rehearsal rehearsal;
  private final SplittableRandom random;
  private final boolean reverses;

  private ValueOrder(RawKeyValueIterator source, JobConf conf, Rehearsal rehearsal, boolean first) {
    super(List.of());
    this.source = source;
    this.batches = new Batches(source, conf.getOutputKeyComparator());
    this.rehearsal = rehearsal;
    this.random = rehearsal.random(Condition.VALUE_ORDER, conf.get(MRJobConfig.TASK_ID));
    // A second reversal would undo the first.
    this.reverses = first && rehearsal.seed() == REVERSING_SEED;
  }

  static @Nullable String obstacle(JobConf conf) {
    return conf.getNumReduceTasks() == 0 ? "the job has no reducers" : null;
  }

  static void prepare(JobConf conf, Rehearsal rehearsal) {
    rehearsal.cannotApply(
        Condition.VALUE_ORDER,
        requireNonNullElse(
            obstacle(conf), "no key has different values in an order that is left open"));
  }

  @Around(in = "mapreduce.task.reduce.Shuffle", method = "run")
  public static RawKeyValueIterator shuffle(MethodHandle stock, Object shuffle) throws Throwable {
    RawKeyValueIterator sorted = (RawKeyValueIterator) stock.invoke(shuffle);
    JobConf conf = (JobConf) PrivateMembers.get(shuffle.getClass(), "jobConf", shuffle);
    return apply(sorted, conf, !Combining.hasCombiner(conf));
  }

  /**
   * Returns the records as the current trial has a reducer or a combiner see them.
   *
   * @param first false if they have been reordered before
   */
  static RawKeyValueIterator apply(RawKeyValueIterator sorted, JobConf conf, boolean first) {
    Rehearsal rehearsal = Rehearsal.current();
    return rehearsal.has(Condition.VALUE_ORDER)
        ? new ValueOrder(sorted, conf, rehearsal, first)
        : sorted;
  }

  @Override
  List<RawRecord> more() throws IOException {
    List<RawRecord> batch = new ArrayList<>();
    for (List<RawRecord> group : batches.next()) {
      RawRecord first = group.get(0);
      if (!group.stream().allMatch(first::sameBytes)) {
        reorder(group, first);
        rehearsal.count(Condition.VALUE_ORDER, 1);
      }
      batch.addAll(group);
    }
    return batch;
  }

  /** A plain shuffle would leave a key with two values as it is, half of the time. */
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
