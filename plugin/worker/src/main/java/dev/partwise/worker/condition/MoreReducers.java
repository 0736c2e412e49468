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

/** Gives a job more reducers, if nothing about it says that it needs the number that it has. */
@Hooks(Layer.CONDITION)
public final class MoreReducers extends AppliedCondition {
  MoreReducers(RunContext run) {
    super(Condition.REDUCERS, run);
  }

  /** A driver that asks for the number may rely on it, as when it reads each part by its name. */
  @Around(in = "mapred.JobConf")
  public static int getNumReduceTasks(MethodHandle stock, JobConf conf) throws Throwable {
    MoreReducers reducers = ClusterConditions.find(MoreReducers.class);
    // Each task has its own settings, with the right number.
    if (reducers != null && conf.get(MRJobConfig.TASK_ID) == null && isAskedByDriver()) {
      reducers.distorts("the driver reads the number of reducers, and is told the one that it set");
    }
    return (int) stock.invokeExact(conf);
  }

  @Override
  JobConf submitting(JobConf conf) {
    if (Stream.of(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, "mapred.input.format.class")
        .anyMatch(name -> conf.get(name, "").endsWith("CompositeInputFormat"))) {
      distorts("a map-side join needs its inputs to have equally many parts");
    }
    String obstacle = obstacle(conf);
    if (obstacle != null) {
      cannotApply(obstacle);
      return conf;
    }
    // The same for every job: a map-side join needs its inputs to have equally many parts.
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
      return "the job's own partitioner may depend on their number";
    }
    return JobSettings.isSet(conf, MRJobConfig.NUM_REDUCES) && conf.getNumReduceTasks() == 1
        ? "the driver or the POM sets exactly one reducer"
        : null;
  }
}
