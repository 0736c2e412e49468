package dev.partwise.worker.driver.classloading;

import dev.partwise.worker.hook.jdk.JdkCalls;
import dev.partwise.worker.hook.jdk.JdkMethod;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Intercepts {@code System.exit}, so that it ends the driver but not the worker JVM. Like the real
 * call it never returns, and no {@code catch} or {@code finally} block runs after it.
 */
public final class Exits implements JdkCalls.Listener {

  private static final Set<Thread> HELD = ConcurrentHashMap.newKeySet();

  private static final String REFLECTION = "java.lang.reflect.";

  /**
   * The names of the classes that are on the stack during a call to {@code System.exit}, but are
   * not the user's code. Some of them call {@code main} by reflection, and the others pass the exit
   * call on to this class.
   */
  private static final List<String> IN_BETWEEN =
      List.of(
          Exits.class.getName(),
          JdkCalls.class.getName(),
          "java.lang.Runtime",
          "java.lang.System",
          REFLECTION,
          "jdk.internal.reflect.",
          "org.apache.hadoop.util.RunJar");

  private static volatile IntConsumer handler = Runtime.getRuntime()::halt;
  private static volatile String mainCaller = "";
  private static volatile @Nullable Thread ending;

  /**
   * Thrown in place of {@code System.exit} to end the calling thread, so that the job's classes can
   * be garbage collected. A real exit runs no {@code catch} or {@code finally} block, so this error
   * is only thrown if it would run none either.
   */
  private static final class Unwind extends Error {

    private static final long serialVersionUID = 1L;

    Unwind() {
      super(null, null, false, false);
    }
  }

  /**
   * Sets the handler that receives the exit status.
   *
   * @param caller the class that calls the driver's {@code main} and catches whatever it throws
   */
  public static void handleWith(Class<?> caller, IntConsumer newHandler) {
    mainCaller = caller.getName();
    handler = newHandler;
  }

  /**
   * Returns whether the thread has called {@code System.exit}. Such a thread is blocked forever,
   * because the call must not return.
   */
  public static boolean isHeld(Thread thread) {
    return HELD.contains(thread);
  }

  /** Really exits this JVM, bypassing the interception of {@code System.exit}. */
  public static void endWorker() {
    ending = Thread.currentThread();
    System.exit(0);
  }

  @Override
  public void called(JdkMethod method, Object[] arguments) {
    if (method == JdkMethod.EXIT && !Thread.currentThread().equals(ending)) {
      exit((int) arguments[1]);
    }
  }

  private static void exit(int status) {
    handler.accept(status);
    if (isMainWithNothingToRun()) {
      throw new Unwind();
    }
    HELD.add(Thread.currentThread());
    while (true) {
      LockSupport.park();
      Thread.interrupted();
    }
  }

  private static boolean isMainWithNothingToRun() {
    String caller = mainCaller;
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    boolean isWrapped = false;
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      String type = frame.getClassName();
      if (type.equals(caller)) {
        return true;
      }
      isWrapped |= type.startsWith(REFLECTION);
      if (IN_BETWEEN.stream().noneMatch(type::startsWith)
          && (loader == null || MethodCode.reactsToErrors(loader, frame, isWrapped))) {
        return false;
      }
    }
    return false;
  }
}
