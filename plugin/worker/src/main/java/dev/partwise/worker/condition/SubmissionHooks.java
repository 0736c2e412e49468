package dev.partwise.worker.condition;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.classloading.JobClasses;
import java.io.File;
import java.lang.invoke.MethodHandle;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;

/** Sees each job after its driver has configured it, and before its settings are written. */
@Hooks(Layer.CONDITION)
public final class SubmissionHooks {
  private static final String SUBMITTER = "mapreduce.JobSubmitter";

  private SubmissionHooks() {}

  /**
   * Hadoop finds no jar for a class in a folder. A driver that never asks gets none, as anywhere.
   */
  @Around(in = "mapred.JobConf")
  public static void setJarByClass(MethodHandle stock, JobConf conf, Class<?> type)
      throws Throwable {
    stock.invoke(conf, type);
    AppliedConditions rehearsal = AppliedConditions.current();
    if (rehearsal.has(Condition.ISOLATION) && JobClasses.isInProject(type.getName())) {
      conf.setJar(rehearsal.projectJar().toString());
    }
  }

  @Before(in = SUBMITTER)
  public static void copyAndConfigureFiles(Object submitter, Job job, Object folder) {
    if (job.getJar() != null && AppliedConditions.current().has(Condition.PACKAGED)) {
      job.getConfiguration().set(PackagedTasks.NAMED_JAR, new File(job.getJar()).getName());
    }
  }

  /** What is changed here reaches the job and its tasks, and stays out of the driver's sight. */
  @Around(in = SUBMITTER)
  public static void writeConf(
      MethodHandle stock, Object submitter, Configuration drivers, Object file) throws Throwable {
    AppliedConditions rehearsal = AppliedConditions.current();
    JobConf conf = (JobConf) drivers;
    if (rehearsal.has(Condition.REDUCERS)) {
      conf = MoreReducers.apply(conf, rehearsal);
    }

    if (rehearsal.has(Condition.COMBINER)) {
      Combining.prepare(conf, rehearsal);
    }
    if (rehearsal.has(Condition.VALUE_ORDER)) {
      ValueOrder.prepare(conf, rehearsal);
    }
    stock.invoke(submitter, conf, file);
  }

  @Around(in = SUBMITTER)
  public static int writeSplits(MethodHandle stock, Object submitter, JobContext job, Object folder)
      throws Throwable {
    AppliedConditions rehearsal = AppliedConditions.current();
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
