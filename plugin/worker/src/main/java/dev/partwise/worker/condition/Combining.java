package dev.partwise.worker.condition;

import dev.partwise.protocol.Condition;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.stream.RecordListener;
import dev.partwise.worker.hook.stream.RecordListener.Combiner;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * Simulates the cluster condition {@code combiner}. It runs the combiner as a map task with many
 * spills would: first on groups of different sizes from each key's values, and then again on the
 * merged results. It can also simulate the opposite case, in which Hadoop never runs the combiner.
 */
final class Combining extends AppliedCondition {
  private static final List<String> SETTINGS =
      List.of(MRJobConfig.COMBINE_CLASS_ATTR, "mapred.combiner.class");
  private static final int SPILLS = 4;

  Combining(RunContext run) {
    super(Condition.COMBINER, run);
  }

  static boolean hasCombiner(JobConf conf) {
    return JobSettings.combiner(conf) != null;
  }

  @Override
  JobConf submitting(JobConf conf) {
    if (conf.getNumReduceTasks() > 0 && hasCombiner(conf)) {
      needsInput(
          "no record of the sample reaches the combiner",
          "Add input for which the mapper writes records.");
    } else {
      cannotApply("the job has no combiner");
    }
    return conf;
  }

  /**
   * Removes the combiner from the task's settings if this run simulates Hadoop never calling the
   * combiner. The driver's settings are unchanged.
   */
  @Override
  void startingTask(JobConf conf) {
    if (conditions().opposite()) {
      SETTINGS.forEach(conf::unset);
    }
  }

  @Override
  RecordListener listener(JobConf conf) {
    return new RecordListener() {
      @Override
      public Combiner combining(Combiner next) {
        return (sorted, output) -> repeatedly(conf, next, sorted, output);
      }
    };
  }

  private void repeatedly(
      JobConf conf, Combiner combiner, RawKeyValueIterator input, OutputCollector<?, ?> output)
      throws Throwable {
    SplittableRandom random = random(conf.get(MRJobConfig.TASK_ID));
    RawComparator<?> order = conf.getOutputKeyComparator();
    Batches batches = new Batches(input, conf.getCombinerKeyGroupingComparator());
    for (List<List<RawRecord>> groups = batches.next();
        !groups.isEmpty();
        groups = batches.next()) {
      Combined<?, ?> results = new Combined<>(conf);
      for (List<RawRecord> spill : deal(groups, random)) {
        run(combiner, spill, results);
      }
      List<RawRecord> merged = results.records();
      merged.sort((left, right) -> left.compareKeys(right, order));
      run(combiner, merged, output);
    }
  }

  /**
   * Distributes each key's values unevenly over several spills: the first spill gets one value, and
   * the others get more. The uneven sizes expose a combiner that wrongly takes a mean of means,
   * which equal sizes would hide.
   */
  private static List<List<RawRecord>> deal(List<List<RawRecord>> groups, SplittableRandom random) {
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

  private void run(Combiner combiner, List<RawRecord> records, OutputCollector<?, ?> output)
      throws Throwable {
    if (!records.isEmpty()) {
      combiner.run(new Replay(records), output);
      count(1);
    }
  }
}
