package dev.partwise.worker.finding.record;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.After;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.wording.Words;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.hook.RunContext;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/**
 * Detects a task that reports no progress for so long that YARN would kill it.
 *
 * <p>A separate thread polls and clears Hadoop's progress flag, so the check adds no work per
 * record. Hadoop's reporter reads the same flag. A hook therefore tells the reporter about any
 * progress that the polling thread has cleared.
 */
@Detects(id = NoProgress.ID, rank = 400)
@Hooks(Layer.OBSERVER)
public final class NoProgress {
  static final String ID = "no-progress";

  private static final long DEFAULT_LIMIT_MILLIS = 600_000;

  /**
   * The most time without progress that is counted between two polls of a task. A longer gap
   * between polls means that the whole JVM was paused, for example at a breakpoint. That is not the
   * task's fault.
   */
  private static final long LONGEST_GAP_MILLIS = 500;

  private final String task;
  private final long limitMillis;
  private final Thread thread = Thread.currentThread();
  private final AtomicBoolean owedToHadoop = new AtomicBoolean();
  private final AtomicBoolean seenByHadoop = new AtomicBoolean(true);
  private volatile @Nullable AtomicBoolean flag;
  private long lastLook;
  private long silentMillis;
  private boolean reported;

  NoProgress(String task, JobConf conf) {
    this.task = task;
    this.limitMillis = conf.getLong(MRJobConfig.TASK_TIMEOUT, DEFAULT_LIMIT_MILLIS);
  }

  @After(in = "mapred.Task")
  public static Task.TaskReporter startReporter(
      Task.TaskReporter reporter, Task task, Object umbilical) {
    TaskSampler records = TaskSampler.current();
    if (records != null) {
      records.heartbeat().flag =
          (AtomicBoolean) PrivateMembers.get(Task.TaskReporter.class, "progressFlag", reporter);
    }
    return reporter;
  }

  @After(in = "mapred.Task$TaskReporter")
  public static boolean resetProgressFlag(boolean wasSet, Object reporter) {
    TaskSampler records = TaskSampler.current();
    if (records == null) {
      return wasSet;
    }
    if (wasSet) {
      records.heartbeat().seenByHadoop.set(true);
    }
    return records.heartbeat().owedToHadoop.getAndSet(false) || wasSet;
  }

  void look() {
    long now = System.nanoTime();
    boolean wasSet = flag != null && flag.getAndSet(false);
    if (wasSet) {
      owedToHadoop.set(true);
    }
    boolean alive = seenByHadoop.getAndSet(false) || wasSet;
    silentMillis =
        alive
            ? 0
            : silentMillis
                + Math.min(LONGEST_GAP_MILLIS, TimeUnit.NANOSECONDS.toMillis(now - lastLook));
    lastLook = now;
    if (limitMillis > 0 && silentMillis > limitMillis && !reported) {
      String frame = Stacks.userFrame(thread.getStackTrace());
      if (frame != null) {
        reported = true;
        RunContext.report(fault(frame));
      }
    }
  }

  private ObservedFault fault(String userFrame) {
    return new ObservedFault(
        Finding.warning(
            ID,
            "The task %s reported no progress for more than %s ms, which is mapreduce.task.timeout. YARN would kill it."
                .formatted(task, Words.number(limitMillis)),
            Detail.at(userFrame),
            "Call context.progress() during long work, or reporter.progress() with the mapred API, or raise mapreduce.task.timeout."),
        userFrame);
  }
}
