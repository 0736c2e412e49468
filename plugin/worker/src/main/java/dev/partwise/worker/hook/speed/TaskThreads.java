package dev.partwise.worker.hook.speed;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Needs;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import java.lang.invoke.MethodHandle;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.jspecify.annotations.Nullable;

/**
 * Stops the reporter and spill threads that Hadoop leaves running when a task attempt fails. With
 * those threads alive, the JVM could not be reused for the next job.
 */
@Needs(in = "mapred.Task", members = "taskDone")
@Hooks(Layer.SPEED)
public final class TaskThreads {
  private static final ThreadLocal<Task.@Nullable TaskReporter> REPORTER = new ThreadLocal<>();
  private static final ThreadLocal<@Nullable Thread> SPILLER = new ThreadLocal<>();

  private TaskThreads() {}

  @Around(in = "mapred.Task", optional = true)
  public static Task.TaskReporter startReporter(MethodHandle stock, Task task, Object umbilical)
      throws Throwable {
    Task.TaskReporter reporter = (Task.TaskReporter) stock.invoke(task, umbilical);
    REPORTER.set(reporter);
    return reporter;
  }

  @Redirect(in = "mapred.MapTask$MapOutputBuffer", optional = true)
  public static void start(Thread spiller) {
    SPILLER.set(spiller);
    spiller.start();
  }

  @Around(
      in = {"mapred.MapTask", "mapred.ReduceTask"},
      optional = true)
  public static void run(MethodHandle stock, Task task, JobConf conf, Object umbilical)
      throws Throwable {
    try {
      stock.invoke(task, conf, umbilical);
    } finally {
      end(task);
    }
  }

  private static void end(Task task) throws InterruptedException {
    Task.TaskReporter reporter = REPORTER.get();
    Thread spiller = SPILLER.get();
    REPORTER.remove();
    SPILLER.remove();
    if (spiller != null) {
      spiller.interrupt();
    }
    AtomicBoolean done = (AtomicBoolean) PrivateMembers.get(Task.class, "taskDone", task);
    if (!done.getAndSet(true) && reporter != null) {
      reporter.stopCommunicationThread();
    }
  }
}
