package dev.partwise.worker.rehearse;

import dev.partwise.job.Condition;
import dev.partwise.weave.Around;
import java.lang.invoke.MethodHandle;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobContext;

/** Sees each job after its driver has configured it, and before its settings are written. */
public final class SubmissionHooks {
  private static final String SUBMITTER = "mapreduce.JobSubmitter";

  private SubmissionHooks() {}

  @Around(in = SUBMITTER)
  public static Object submitJobInternal(
      MethodHandle stock, Object submitter, org.apache.hadoop.mapreduce.Job job, Object cluster)
      throws Throwable {
    Rehearsal rehearsal = Rehearsal.current();
    JobConf conf = (JobConf) job.getConfiguration();
    if (rehearsal.has(Condition.ISOLATION)) {
      Isolation.noteJar(conf);
    }
    if (rehearsal.has(Condition.REDUCERS)) {
      MoreReducers.apply(conf, rehearsal);
    }
    if (rehearsal.has(Condition.COMBINER)) {
      Combining.prepare(conf, rehearsal);
    }
    if (rehearsal.has(Condition.VALUE_ORDER)) {
      ValueOrder.prepare(conf, rehearsal);
    }
    return stock.invoke(submitter, job, cluster);
  }

  @Around(in = SUBMITTER)
  public static int writeSplits(MethodHandle stock, Object submitter, JobContext job, Object folder)
      throws Throwable {
    Rehearsal rehearsal = Rehearsal.current();
    if (!rehearsal.has(Condition.SPLITS)) {
      return (int) stock.invoke(submitter, job, folder);
    }
    try (SmallSplits splits = SmallSplits.begin(rehearsal)) {
      int count = (int) stock.invoke(submitter, job, folder);
      splits.conclude(count);
      return count;
    }
  }
}
