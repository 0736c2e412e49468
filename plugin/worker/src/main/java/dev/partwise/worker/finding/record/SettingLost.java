package dev.partwise.worker.finding.record;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.WorkerClasses;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.log.Stacks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/** Detects a property that the driver sets, but that never reaches the task that reads it. */
@Detects(id = SettingLost.ID, rank = 360)
@Hooks(Layer.OBSERVER)
public final class SettingLost {
  static final String ID = "setting-lost";

  private static final String CONFIGURATION = "conf.Configuration";
  private static final int MOST_SETTINGS = 10_000;
  private static final int MOST_LOOKS = 100;

  /**
   * Where a property was set, and whether tasks found it. The throwable only carries the stack
   * trace, which is reported if the property is lost.
   */
  private static final class Setting {
    private final Throwable setAt = new Throwable();
    private volatile boolean delivered;
    private volatile boolean missed;
    private volatile boolean askedTheWrongObject;
    private volatile @Nullable String askedAt;
    private int looks;
  }

  private final Map<String, Setting> settings = new ConcurrentHashMap<>();

  @Before(in = CONFIGURATION)
  public static void set(
      Configuration conf, @Nullable String name, @Nullable String value, String source) {
    // Hadoop drops an empty value when it hands the job to its tasks, so nothing can be lost.
    if (value == null || value.isEmpty()) {
      unset(conf, name);
      return;
    }
    RecordChecks run = RecordChecks.current();
    if (run != null
        && name != null
        && TaskSampler.current() == null
        && run.settings().settings.size() < MOST_SETTINGS) {
      Setting known = run.settings().settings.get(name);
      // If a task has already looked for the property in vain, do not overwrite the stack
      // trace of the earlier call of set. The warning must point to that call.
      if (known == null || !(known.missed || known.askedTheWrongObject)) {
        run.settings().settings.put(name, new Setting());
      }
    }
  }

  @Before(in = CONFIGURATION)
  public static void unset(Configuration conf, @Nullable String name) {
    RecordChecks run = RecordChecks.current();
    if (run != null && name != null && TaskSampler.current() == null) {
      run.settings().settings.remove(name);
    }
  }

  @Before(in = CONFIGURATION)
  public static void get(Configuration conf, @Nullable String name) {
    TaskSampler task = TaskSampler.current();
    Setting setting =
        task == null || name == null ? null : task.run().settings().settings.get(name);
    if (task != null && setting != null && setting.looks < MOST_LOOKS) {
      setting.looks++;
      asked(setting, conf, requireNonNull(name), task);
    }
  }

  @Before(in = CONFIGURATION)
  public static void get(Configuration conf, @Nullable String name, String fallback) {
    get(conf, name);
  }

  /**
   * Returns a warning for each property that the driver set but that a task did not find. A
   * property is not reported if any submitted job's configuration contains it. The driver
   * presumably set it for that job.
   *
   * @param jobs the configurations of all submitted jobs
   */
  List<Observation> lost(List<JobConf> jobs) {
    List<Observation> lost = new ArrayList<>();
    for (Map.Entry<String, Setting> entry : new TreeMap<>(settings).entrySet()) {
      String name = entry.getKey();
      Setting setting = entry.getValue();
      if (setting.askedTheWrongObject
          || (setting.missed
              && !setting.delivered
              && jobs.stream().allMatch(job -> job.getRaw(name) == null))) {
        String setter = caller(setting.setAt);
        boolean typed = setter.endsWith(".GenericOptionsParser");
        if (typed || JobClasses.isInProject(setter)) {
          lost.add(
              fault(name, setting, typed ? null : Stacks.userFrame(setting.setAt.getStackTrace())));
        }
      }
    }
    return lost;
  }

  /**
   * Builds the warning for a property that was set but never reached the task that reads it.
   *
   * @param setAt the stack frame that set the property, or null if the command line set it
   */
  private static ObservedFault fault(String name, Setting setting, @Nullable String setAt) {
    String askedAt = setting.askedAt;
    String fix;
    if (setting.askedTheWrongObject) {
      fix =
          "The job has the property, but a new Configuration() does not. Read it from context.getConfiguration(), or from the JobConf that is passed to configure.";
    } else if (setAt == null) {
      fix =
          "Create the job from the Configuration that received the command-line options: getConf() in a Tool.";
    } else {
      fix =
          "A job copies its Configuration when it is created. Set the property before you create the job, or set it on job.getConfiguration().";
    }
    return new ObservedFault(
        Finding.warning(
            ID,
            "A task asked for the property " + name + " and got nothing, although this run set it.",
            List.of(
                new Detail.Section(
                    setAt == null ? "set on the command line" : "set", Detail.at(setAt)),
                new Detail.Section(
                    askedAt == null ? "asked for by Hadoop" : "asked for", Detail.at(askedAt))),
            fix),
        name);
  }

  private static void asked(Setting setting, Configuration conf, String name, TaskSampler task) {
    if (conf.getRaw(name) != null) {
      setting.delivered = true;
      return;
    }
    Throwable here = new Throwable();
    boolean byUser = JobClasses.isInProject(caller(here));
    boolean isTheJobs = conf.getRaw(MRJobConfig.TASK_ATTEMPT_ID) != null;
    if (byUser) {
      setting.askedAt = Stacks.userFrame(here.getStackTrace());
    }
    if (task.conf().getRaw(name) != null) {
      if (byUser && !isTheJobs) {
        setting.askedTheWrongObject = true;
      }
    } else if (byUser || isTheJobs) {
      setting.missed = true;
    }
  }

  /**
   * Returns the name of the class that called a method of {@code Configuration}, according to the
   * given stack trace.
   */
  private static String caller(Throwable stack) {
    for (StackTraceElement frame : stack.getStackTrace()) {
      String type = frame.getClassName();
      if (!WorkerClasses.contains(type)
          && !type.equals(Configuration.class.getName())
          && !type.startsWith("java.")) {
        return type;
      }
    }
    return "";
  }
}
