package dev.partwise.worker.driver;

import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.log.JobLog;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.jdk.JdkCalls;
import dev.partwise.worker.hook.jdk.JdkMethod;
import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.util.ShutdownHookManager;

/**
 * Runs a driver's shutdown hooks and {@code deleteOnExit} deletions as soon as the driver ends.
 * They cannot wait for the JVM to exit, because the worker reads the output before that.
 */
@Hooks(Layer.DRIVER)
public final class ExitTasks implements JdkCalls.Listener {
  private static final String MANAGER = "util.ShutdownHookManager";

  private final List<Thread> hooks = new CopyOnWriteArrayList<>();
  private final Map<Runnable, Integer> priorities = new ConcurrentHashMap<>();
  private final Deque<File> files = new ConcurrentLinkedDeque<>();

  @Before(in = MANAGER)
  public static void addShutdownHook(ShutdownHookManager manager, Runnable hook, int priority) {
    if (RunContext.hasStarted() && hook != null && isTheDrivers(hook)) {
      RunContext.current().get(ExitTasks.class).priorities.put(hook, priority);
    }
  }

  @Before(in = MANAGER)
  public static void addShutdownHook(
      ShutdownHookManager manager, Runnable hook, int priority, long timeout, TimeUnit unit) {
    addShutdownHook(manager, hook, priority);
  }

  @Override
  public void called(JdkMethod method, Object[] arguments) {
    if (method == JdkMethod.ADD_SHUTDOWN_HOOK
        && arguments[1] instanceof Thread hook
        && isTheDrivers(hook)) {
      hooks.add(hook);
    } else if (method == JdkMethod.DELETE_ON_EXIT) {
      files.push((File) arguments[0]);
    }
  }

  /** Starts the driver's shutdown hooks that are still registered, and returns their threads. */
  List<Thread> startHooks(ThreadGroup group) {
    List<Thread> started = new ArrayList<>();
    for (Thread hook : hooks) {
      if (Runtime.getRuntime().removeShutdownHook(hook)) {
        started.add(hook);
      }
    }
    if (!priorities.isEmpty()) {
      started.add(new Thread(group, this::runHadoopsWay, "shutdown-hook"));
    }
    started.forEach(Thread::start);
    return started;
  }

  /**
   * Deletes the files that were marked with {@code deleteOnExit}, in reverse order, as the JVM
   * does.
   */
  void deleteFiles() {
    for (File file : files) {
      try {
        file.delete();
      } catch (SecurityException e) {
        // Partwise blocked the deletion, because jobs may not delete that file. The attempt has
        // already been reported, so nothing more is needed here.
      }
    }
  }

  private void runHadoopsWay() {
    List<Runnable> ordered = new ArrayList<>(priorities.keySet());
    ordered.sort(
        Comparator.<Runnable, Integer>comparing(hook -> priorities.getOrDefault(hook, 0))
            .reversed());
    for (Runnable hook : ordered) {
      try {
        if (ShutdownHookManager.get().removeShutdownHook(hook)) {
          hook.run();
        }
      } catch (RuntimeException e) {
        JobLog.stackTrace("A shutdown hook failed", e);
      }
    }
  }

  /**
   * Returns whether a shutdown hook belongs to the driver. The hooks of Hadoop and the JDK must not
   * run yet, because the worker still needs their services.
   */
  private static boolean isTheDrivers(Runnable hook) {
    String type = hook.getClass().getName();
    return !type.startsWith("org.apache.hadoop.") && !type.startsWith("java.util.");
  }
}
