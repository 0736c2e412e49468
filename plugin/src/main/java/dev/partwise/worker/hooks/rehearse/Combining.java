package dev.partwise.worker.hooks.rehearse;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.model.Condition;
import dev.partwise.weave.Around;
import dev.partwise.worker.classloading.PrivateMembers;
import dev.partwise.worker.settings.JobSettings;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/**
 * Runs a combiner never, or as a map task with many spills does: on uneven shares of each key's
 * values, and then again on the merged results.
 */
public final class Combining {
  private static final List<String> SETTINGS =
      List.of(MRJobConfig.COMBINE_CLASS_ATTR, "mapred.combiner.class");
  private static final int SPILLS = 4;

  private final MethodHandle combiner;
  private final JobConf conf;
  private final Rehearsal rehearsal;
  private final SplittableRandom random;

  private Combining(MethodHandle combiner, JobConf conf, Rehearsal rehearsal) {
    this.combiner = combiner;
    this.conf = conf;
    this.rehearsal = rehearsal;
    this.random = rehearsal.random(Condition.COMBINER, conf.get(MRJobConfig.TASK_ID));
  }

  static boolean hasCombiner(JobConf conf) {
    return JobSettings.combiner(conf) != null;
  }

  static @Nullable String obstacle(JobConf conf) {
    return conf.getNumReduceTasks() > 0 && hasCombiner(conf) ? null : "the job has no combiner";
  }

  static void prepare(JobConf conf, Rehearsal rehearsal) {
    rehearsal.cannotApply(
        Condition.COMBINER, requireNonNullElse(obstacle(conf), "no record reaches the combiner"));
  }

  @Around(in = {"mapred.Task$NewCombinerRunner", "mapred.Task$OldCombinerRunner"})
  public static void combine(
      MethodHandle stock, Object runner, RawKeyValueIterator sorted, OutputCollector<?, ?> output)
      throws Throwable {
    Rehearsal rehearsal = Rehearsal.current();
    JobConf conf = (JobConf) PrivateMembers.get(Task.CombinerRunner.class, "job", runner);
    RawKeyValueIterator input = ValueOrder.apply(sorted, conf, true);
    if (rehearsal.has(Condition.COMBINER)) {
      new Combining(stock.bindTo(runner), conf, rehearsal).repeatedly(input, output);
    } else {
      stock.invoke(runner, input, output);
    }
  }

  /** Takes the combiner from one task. The driver's own settings stay as they are. */
  static void leaveOut(JobConf taskConf) {
    SETTINGS.forEach(taskConf::unset);
  }

  private void repeatedly(RawKeyValueIterator input, OutputCollector<?, ?> output)
      throws Throwable {
    RawComparator<?> order = conf.getOutputKeyComparator();
    Batches batches = new Batches(input, conf.getCombinerKeyGroupingComparator());
    for (List<List<RawRecord>> groups = batches.next();
        !groups.isEmpty();
        groups = batches.next()) {
      Combined<?, ?> results = new Combined<>(conf);
      for (List<RawRecord> spill : deal(groups)) {
        run(spill, results);
      }
      List<RawRecord> merged = results.records();
      merged.sort((left, right) -> left.compareKeys(right, order));
      run(merged, output);
    }
  }

  /** Equal shares would hide a mean of means, so the first is one value and the others more. */
  private List<List<RawRecord>> deal(List<List<RawRecord>> groups) {
    List<List<RawRecord>> spills =
        Stream.<List<RawRecord>>generate(ArrayList::new).limit(SPILLS).toList();
    for (List<RawRecord> group : groups) {
      int start = 0;
      for (int spill = 0; start < group.size(); spill++) {
        int share = spill == 0 ? 1 : 2 + random.nextInt(2);
        int end = spill == SPILLS - 1 ? group.size() : Math.min(group.size(), start + share);
        spills.get(spill).addAll(group.subList(start, end));
        start = end;
      }
    }
    return spills;
  }

  private void run(List<RawRecord> records, OutputCollector<?, ?> output) throws Throwable {
    if (!records.isEmpty()) {
      combiner.invoke(new Replay(records), output);
      rehearsal.count(Condition.COMBINER, 1);
    }
  }
}
