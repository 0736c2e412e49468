package dev.partwise.worker.condition;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.hook.RunContext;
import java.lang.invoke.MethodHandle;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/**
 * The {@code reducers} condition. It runs a job with more reducers, unless the job appears to
 * depend on its number of reducers.
 */
@Hooks(Layer.CONDITION)
public final class MoreReducers extends AppliedCondition {
  MoreReducers(RunContext run) {
    super(Condition.REDUCERS, run);
  }

  /**
   * Notices when the driver reads the number of reducers. Such a driver may rely on the number, for
   * example to open each part file by name.
   */
  @Around(in = "mapred.JobConf")
  public static int getNumReduceTasks(MethodHandle stock, JobConf conf) throws Throwable {
    MoreReducers reducers = ClusterConditions.find(MoreReducers.class);
    // Only a read by the driver matters. A task that reads the number of reducers sees the
    // increased number, so it still works correctly.
    if (reducers != null && conf.get(MRJobConfig.TASK_ID) == null && isAskedByDriver()) {
      reducers.distorts("the driver reads the number of reducers, so it may depend on that number");
    }
    return (int) stock.invokeExact(conf);
  }

  @Override
  JobConf submitting(JobConf conf) {
    if (Stream.of(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, "mapred.input.format.class")
        .anyMatch(name -> conf.get(name, "").endsWith("CompositeInputFormat"))) {
      distorts(
          "the job does a map-side join, whose inputs must have the same number of part files");
    }
    String obstacle = obstacle(conf);
    if (obstacle != null) {
      cannotApply(obstacle);
      return conf;
    }
    // Give every job of the driver the same number of extra reducers. A later job may use a
    // map-side join, whose inputs must all have the same number of part files.
    int more = 2 + random("").nextInt(2);
    JobConf changed = new JobConf(conf);
    changed.setNumReduceTasks(conf.getNumReduceTasks() + more);
    count(changed.getNumReduceTasks());
    return changed;
  }

  private static boolean isAskedByDriver() {
    return Stream.of(new Throwable().getStackTrace())
        .dropWhile(frame -> !frame.getMethodName().equals("getNumReduceTasks"))
        .filter(frame -> !frame.getMethodName().equals("getNumReduceTasks"))
        .findFirst()
        .filter(caller -> JobClasses.isInProject(caller.getClassName()))
        .isPresent();
  }

  private static @Nullable String obstacle(JobConf conf) {
    if (conf.getNumReduceTasks() == 0) {
      return "the job has no reducers";
    }
    if (JobSettings.customPartitioner(conf) != null) {
      return "the job's own partitioner may depend on the number of reducers";
    }
    return JobSettings.isSet(conf, MRJobConfig.NUM_REDUCES) && conf.getNumReduceTasks() == 1
        ? "the driver or the POM sets exactly one reducer"
        : null;
  }
}
