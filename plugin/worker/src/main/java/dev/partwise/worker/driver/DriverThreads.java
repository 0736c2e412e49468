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

/** The threads that one driver started, itself or through Hadoop. */
final class DriverThreads {
  private static final long END_MILLIS = 100;
  private static final int FRAMES_SHOWN = 8;

  /** Hadoop starts these once in a JVM, in whichever driver first needs them. */
  private static final List<String> HADOOP_SERVICES =
      List.of("org.apache.hadoop.fs.FileSystem$Statistics", "Timer for '", "Readahead Thread");

  private final ThreadGroup group = new ThreadGroup("driver");

  ThreadGroup group() {
    return group;
  }

  /** Whether a JVM would end now, as far as these threads go. */
  boolean onlyDaemonsLeft() {
    return running().stream().allMatch(Thread::isDaemon);
  }

  boolean haveNothingToDo() {
    List<Thread> threads = running();
    threads.removeIf(DriverThreads::belongsToJvm);
    return IdleThreads.haveNothingToDo(threads);
  }

  /** Whether none is left that the next job could see, after a moment for them to end. */
  boolean allEnded() throws InterruptedException {
    for (Thread thread : alive()) {
      if (!belongsToJvm(thread)) {
        thread.join(END_MILLIS);
        if (thread.isAlive()) {
          JobLog.stackTrace("Left running, so the next run gets a new JVM", position(thread));
          return false;
        }
      }
    }
    return true;
  }

  /** Returns where the threads are, and writes their whole stacks to the job's log. */
  List<DriverEnd.Stack> dump() {
    List<DriverEnd.Stack> stacks = new ArrayList<>();
    for (Thread thread : running()) {
      Throwable position = position(thread);
      StackTraceElement[] frames = position.getStackTrace();
      JobLog.stackTrace("Still running", position);
      String userFrame = Stacks.userFrame(frames);
      if (userFrame != null || !thread.isDaemon()) {
        List<String> innermost = Stacks.withoutWorker(frames).limit(FRAMES_SHOWN).toList();
        stacks.add(new DriverEnd.Stack(thread.getName(), innermost, userFrame));
      }
    }
    return stacks;
  }

  /** Parallel streams, and Hadoop 3.3 itself, leave an idle thread in the JDK's common pool. */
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
