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

/**
 * Distinguishes threads that a driver merely forgot to stop, such as an idle pool, from threads
 * that may still have work to do.
 */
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

  /**
   * Returns whether none of the non-daemon threads can make any more progress.
   *
   * @param threads all of the driver's threads, including daemons
   */
  static boolean haveNothingToDo(List<Thread> threads) {
    List<Thread> busy = threads.stream().filter(thread -> !waitsForWork(thread)).toList();
    if (busy.stream().allMatch(Thread::isDaemon)) {
      return true;
    }
    // A thread that waits without a timeout will never wake up, unless a task in the common
    // ForkJoinPool or a child process is still running.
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
    // A scheduled pool that still has a pending task waits with a timeout, so it is not idle.
    return stack.contains("ThreadPoolExecutor.getTask(")
        && (thread.getState() == Thread.State.WAITING || !stack.contains("$DelayedWorkQueue."));
  }
}
