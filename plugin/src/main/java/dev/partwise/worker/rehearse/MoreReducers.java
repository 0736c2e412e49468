package dev.partwise.worker.rehearse;

import dev.partwise.job.Condition;
import dev.partwise.worker.JobSettings;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/** Gives a job more reducers, if nothing about it says that it needs the number that it has. */
final class MoreReducers {
  private MoreReducers() {}

  static void apply(JobConf conf, Rehearsal rehearsal) {
    String obstacle = obstacle(conf);
    if (obstacle != null) {
      rehearsal.cannotApply(Condition.REDUCERS, obstacle);
      return;
    }
    // The same for every job: a map-side join needs its inputs to have equally many parts.
    int more = 2 + rehearsal.random(Condition.REDUCERS, "").nextInt(4);
    conf.setNumReduceTasks(conf.getNumReduceTasks() + more);
    rehearsal.count(Condition.REDUCERS, conf.getNumReduceTasks());
  }

  private static @Nullable String obstacle(JobConf conf) {
    if (conf.getNumReduceTasks() == 0) {
      return "the job has no reducers";
    }
    if (JobSettings.customPartitioner(conf) != null) {
      return "the job's own partitioner may depend on their number";
    }
    String[] sources = conf.getPropertySources(MRJobConfig.NUM_REDUCES);
    boolean chosen = sources != null && !List.of(sources).contains("mapred-default.xml");
    return chosen && conf.getNumReduceTasks() == 1
        ? "the driver or the POM sets exactly one reducer"
        : null;
  }
}
