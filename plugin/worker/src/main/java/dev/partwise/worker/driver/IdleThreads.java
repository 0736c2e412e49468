package dev.partwise.worker.driver;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl;

/** Tells the threads that a driver has forgotten from those that may still have work to do. */
@Hooks(Layer.DRIVER)
public final class IdleThreads {

  private static final Map<Thread, JobControl> CONTROLS = new ConcurrentHashMap<>();

  private IdleThreads() {}

  @Around(in = "mapreduce.lib.jobcontrol.JobControl")
  public static void run(MethodHandle stock, JobControl control) throws Throwable {
    CONTROLS.put(Thread.currentThread(), control);
    try {
      stock.invoke(control);
    } finally {
      CONTROLS.remove(Thread.currentThread());
    }
  }

  /** Takes all of a driver's threads. Whether none that a JVM would wait for can go on. */
  static boolean haveNothingToDo(List<Thread> threads) {
    List<Thread> busy = threads.stream().filter(thread -> !waitsForWork(thread)).toList();
    if (busy.stream().allMatch(Thread::isDaemon)) {
      return true;
    }
    // A thread that waits without a time limit stays so, unless there is something to wake it.
    return busy.stream().allMatch(thread -> thread.getState() == Thread.State.WAITING)
        && ForkJoinPool.commonPool().isQuiescent()
        && ProcessHandle.current().children().findAny().isEmpty();
  }

  private static boolean waitsForWork(Thread thread) {
    JobControl control = CONTROLS.get(thread);
    if (control != null) {
      return thread.getState() == Thread.State.TIMED_WAITING && control.allFinished();
    }
    String stack = Arrays.toString(thread.getStackTrace());
    // A pool that has a task for later waits for it with a time limit.
    return stack.contains("ThreadPoolExecutor.getTask(")
        && (thread.getState() == Thread.State.WAITING || !stack.contains("$DelayedWorkQueue."));
  }
}
