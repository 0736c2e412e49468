package dev.partwise.worker.driver.settings;

import dev.partwise.protocol.Observation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Reads how much memory a job asks for, which local mode ignores. */
public final class MemorySettings {
  private static final Pattern HEAP =
      Pattern.compile("(?<!\\S)(?:-Xmx|-XX:MaxHeapSize=)(\\d{1,15})([kKmMgG]?)(?!\\S)");

  private MemorySettings() {}

  public static List<Observation> of(List<JobConf> jobs) {
    List<Observation> all = new ArrayList<>();
    for (JobConf conf : jobs) {
      // Its tasks may run in the application master.
      if (conf.getBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, false)) {
        continue;
      }
      boolean sorts =
          JobSettings.shuffles(conf)
              && !JobSettings.isSet(conf, MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR);
      TaskJvm map = new TaskJvm(conf, true);
      add(
          conf,
          map.setting(),
          map.options(),
          MRJobConfig.MAP_MEMORY_MB,
          sorts ? number(conf, MRJobConfig.IO_SORT_MB) : 0,
          all);
      if (JobSettings.shuffles(conf)) {
        TaskJvm reduce = new TaskJvm(conf, false);
        add(conf, reduce.setting(), reduce.options(), MRJobConfig.REDUCE_MEMORY_MB, 0, all);
      }
      add(
          conf,
          MRJobConfig.MR_AM_COMMAND_OPTS,
          conf.get(MRJobConfig.MR_AM_COMMAND_OPTS, ""),
          MRJobConfig.MR_AM_VMEM_MB,
          0,
          all);
    }
    return all;
  }

  private static void add(
      JobConf conf,
      String setting,
      String options,
      String memory,
      long sortBuffer,
      List<Observation> all) {
    String own = JobSettings.isSet(conf, setting) ? conf.get(setting, "") : "";
    Optional<String> refusal = own.isBlank() ? Optional.empty() : JvmStart.refusal(options);
    if (refusal.isPresent()) {
      all.add(
          new Observation.JvmRefusal(
              setting, TaskJvm.withoutProperties(options).strip(), refusal.get()));
    } else if (heapIn(options) > 0) {
      boolean isSet = heapIn(own) > 0;
      all.add(
          new Observation.TaskMemory(
              isSet ? setting : JobSettings.isSet(conf, memory) ? memory : "Hadoop's default",
              heapIn(options),
              memory,
              isSet && JobSettings.isSet(conf, memory) ? number(conf, memory) : 0,
              sortBuffer));
    }
  }

  /** Returns megabytes. Of several options, a JVM heeds the last. */
  private static long heapIn(String options) {
    long megabytes = 0;
    for (Matcher option = HEAP.matcher(options); option.find(); ) {
      int unit =
          option.group(2).isEmpty()
              ? 0
              : "kmg".indexOf(option.group(2).toLowerCase(Locale.ROOT)) + 1;
      megabytes = (Long.parseLong(option.group(1)) << (10 * unit)) >> 20;
    }
    return megabytes;
  }

  /**
   * Local mode never reads some of these, so one that is no number need not have failed the job.
   */
  private static long number(JobConf conf, String name) {
    String value = conf.getTrimmed(name, "");
    return value.matches("\\d{1,9}") ? Long.parseLong(value) : 0;
  }
}
