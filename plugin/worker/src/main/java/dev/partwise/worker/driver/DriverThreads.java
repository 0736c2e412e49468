package dev.partwise.worker.driver;

import dev.partwise.protocol.DriverEnd;
import dev.partwise.worker.driver.classloading.Exits;
import dev.partwise.worker.driver.log.JobLog;
import dev.partwise.worker.driver.log.Stacks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;

/** The threads that one driver started, directly or through Hadoop. */
final class DriverThreads {
  private static final long END_MILLIS = 100;
  private static final int FRAMES_SHOWN = 8;

  /**
   * The name prefixes of Hadoop's background threads. They are started once per JVM, so they do not
   * belong to the driver that happened to start them.
   */
  private static final List<String> HADOOP_SERVICES =
      List.of("org.apache.hadoop.fs.FileSystem$Statistics", "Timer for '", "Readahead Thread");

  private final ThreadGroup group = new ThreadGroup("driver");

  ThreadGroup group() {
    return group;
  }

  /** Returns whether only daemon threads are left, in which case an ordinary JVM would exit. */
  boolean onlyDaemonsLeft() {
    return running().stream().allMatch(Thread::isDaemon);
  }

  boolean haveNothingToDo() {
    List<Thread> threads = running();
    threads.removeIf(DriverThreads::belongsToJvm);
    return IdleThreads.haveNothingToDo(threads);
  }

  /** Returns whether all of the driver's threads have ended, after waiting briefly for each. */
  boolean allEnded() throws InterruptedException {
    for (Thread thread : alive()) {
      if (!belongsToJvm(thread)) {
        thread.join(END_MILLIS);
        if (thread.isAlive()) {
          JobLog.stackTrace(
              "The driver left this thread running, so the next run gets a new JVM",
              position(thread));
          return false;
        }
      }
    }
    return true;
  }

  /** Returns the top of each thread's stack, and writes the full stacks to the job's log. */
  List<DriverEnd.Stack> dump() {
    List<DriverEnd.Stack> stacks = new ArrayList<>();
    for (Thread thread : running()) {
      Throwable position = position(thread);
      StackTraceElement[] frames = position.getStackTrace();
      JobLog.stackTrace("This thread was still running at the timeout", position);
      String userFrame = Stacks.userFrame(frames);
      if (userFrame != null || !thread.isDaemon()) {
        List<String> innermost = Stacks.withoutWorker(frames).limit(FRAMES_SHOWN).toList();
        stacks.add(new DriverEnd.Stack(thread.getName(), innermost, userFrame));
      }
    }
    return stacks;
  }

  /**
   * Returns whether a thread is one of Hadoop's background threads, or an idle thread of the JDK's
   * common pool. Parallel streams and Hadoop 3.3 both leave such pool threads behind.
   */
  private static boolean belongsToJvm(Thread thread) {
    if (thread instanceof ForkJoinWorkerThread pooled) {
      return pooled.getPool().equals(ForkJoinPool.commonPool()) && pooled.getPool().isQuiescent();
    }
    return HADOOP_SERVICES.stream().anyMatch(thread.getName()::startsWith);
  }

  private static Throwable position(Thread thread) {
    Throwable position = new Throwable(thread.getName());
    position.setStackTrace(thread.getStackTrace());
    return position;
  }

  private List<Thread> alive() {
    Thread[] threads = new Thread[2 * group.activeCount() + 16];
    return new ArrayList<>(Arrays.asList(threads).subList(0, group.enumerate(threads)));
  }

  private List<Thread> running() {
    List<Thread> running = alive();
    running.removeIf(Exits::isHeld);
    return running;
  }
}
