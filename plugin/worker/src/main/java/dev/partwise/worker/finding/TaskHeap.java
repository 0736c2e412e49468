package dev.partwise.worker.finding;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.driver.settings.TaskJvm;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * Detects memory settings and JVM options that would make a job's tasks fail on a cluster. Local
 * mode ignores these settings, so the job itself passes there.
 */
@Detects(id = TaskHeap.ID, rank = 200, localOnly = false, shown = Detects.Shown.ALL)
public final class TaskHeap {
  public static final String ID = "task-heap";

  private static final Pattern HEAP =
      Pattern.compile("(?<!\\S)(?:-Xmx|-XX:MaxHeapSize=)(\\d{1,15})([kKmMgG]?)(?!\\S)");

  private TaskHeap() {}

  public static List<Observation> of(List<JobConf> jobs) {
    List<Observation> all = new ArrayList<>();
    for (JobConf conf : jobs) {
      // The tasks of an uber job may run in the application master's JVM, where the settings for
      // task JVMs do not apply.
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

  /**
   * Returns the megabytes of heap that YARN would give a task of this job, or 0 if that is not
   * known.
   */
  public static long onYarn(JobConf conf, boolean isMap) {
    return conf.getBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, false)
        ? 0
        : heapIn(new TaskJvm(conf, isMap).options());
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
      all.add(refused(setting, TaskJvm.withoutProperties(options).strip(), refusal.get()));
      return;
    }
    long heap = heapIn(options);
    boolean setsHeap = heapIn(own) > 0;
    boolean setsMemory = JobSettings.isSet(conf, memory);
    if (heap > 0 && sortBuffer >= heap) {
      all.add(
          tooSmall(
              setsHeap ? setting : setsMemory ? memory : "Hadoop's default", heap, sortBuffer));
    }
    long container = setsHeap && setsMemory ? number(conf, memory) : 0;
    if (container > 0 && container < heap) {
      all.add(tooLarge(setting, heap, memory, container));
    }
  }

  private static ObservedFault refused(String setting, String options, String reason) {
    return fault(
        Finding.failure(
            ID,
            "A JVM does not start with "
                + options
                + ", which "
                + setting
                + " would pass to it on a cluster.",
            List.of(new Detail.Text(reason)),
            "Correct that option. A size follows its option without a space, and has a unit, as in -Xmx2048m."));
  }

  private static ObservedFault tooSmall(String setting, long heap, long sortBuffer) {
    return fault(
        Finding.failure(
            ID,
            "A map task allocates a sort buffer of %s MB, but %s gives it a heap of %s MB. On a cluster every map task would run out of memory."
                .formatted(sortBuffer, setting, heap),
            List.of(),
            "Lower mapreduce.task.io.sort.mb to %s, or raise -Xmx to %sm."
                .formatted(Math.max(1, heap / 2), sortBuffer * 2)));
  }

  private static ObservedFault tooLarge(
      String setting, long heap, String memorySetting, long memory) {
    return fault(
        Finding.warning(
            ID,
            "%s allows a heap of %s MB, but %s is %s. YARN kills a container that uses more memory than this limit."
                .formatted(setting, heap, memorySetting, memory),
            List.of(),
            "Lower -Xmx to %sm, or raise %s to %s."
                .formatted(memory * 4 / 5, memorySetting, heap * 5 / 4)));
  }

  private static ObservedFault fault(Finding finding) {
    return new ObservedFault(finding, finding.what());
  }

  /**
   * Returns the maximum heap that the options set, in megabytes, or 0 if they set none. If it is
   * set several times, the last value counts, as in a JVM.
   */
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
   * Returns a setting's value, or 0 if it is not a number. Local mode never reads some of these
   * settings, so a job can succeed with an invalid value.
   */
  private static long number(JobConf conf, String name) {
    String value = conf.getTrimmed(name, "");
    return value.matches("\\d{1,9}") ? Long.parseLong(value) : 0;
  }
}
