package dev.partwise.worker.hook.jdk;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.BiConsumer;

/** Forwards each call of a {@link JdkMethod} to the listeners of the current run. */
public final class JdkCalls implements BiConsumer<String, Object[]> {
  /** Set while a listener runs, so that the listener's own file accesses are not reported. */
  private static final ThreadLocal<Boolean> LISTENING = new ThreadLocal<>();

  /** The flag for the mode "r" of a {@code RandomAccessFile}. */
  private static final int READ_ONLY = 1;

  private static volatile Listener[] listeners = {};

  /**
   * Is notified of a JDK call before the call takes effect, and can prevent the call by throwing.
   */
  public interface Listener {
    /**
     * Called for each instrumented JDK call.
     *
     * @param arguments the receiver, if there is one, and then the call's arguments. If the
     *     listener replaces a file, path, string or result in this array, the call uses the
     *     replacement.
     */
    void called(JdkMethod method, Object[] arguments);
  }

  /** File access that the worker does for its own purposes. */
  public interface FileWork<T> {
    T run() throws IOException;
  }

  /**
   * Runs the worker's own file access without notifying the listeners, which would attribute it to
   * the job.
   */
  public static <T> T unobserved(FileWork<T> work) {
    Boolean before = LISTENING.get();
    LISTENING.set(true);
    try {
      return work.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      LISTENING.set(before);
    }
  }

  /**
   * Sets the listeners that are notified of JDK calls from now on, replacing those of the previous
   * run.
   */
  public static void tell(List<Listener> next) {
    listeners = next.toArray(new Listener[0]);
  }

  @Override
  public void accept(String name, Object[] arguments) {
    JdkMethod method = JdkMethod.valueOf(name);
    if (LISTENING.get() != null || isClassLoading(method, arguments)) {
      return;
    }
    LISTENING.set(true);
    try {
      for (Listener listener : listeners) {
        listener.called(method, arguments);
      }
    } finally {
      LISTENING.remove();
    }
  }

  /**
   * Returns whether the call reads a class file or a jar. Such calls are not reported: the class
   * loader holds locks, so a listener must not load classes at that point.
   */
  private static boolean isClassLoading(JdkMethod method, Object[] arguments) {
    boolean reads =
        method == JdkMethod.IO_READ || (method == JdkMethod.IO_RANDOM_ACCESS && !writes(arguments));
    if (!reads && !method.isLookup()) {
      return false;
    }
    int name = method.findsResource() ? 2 : reads ? 1 : 0;
    String file = String.valueOf(method == JdkMethod.GET_VARIABLE ? "" : arguments[name]);
    return file.endsWith(".class") || file.endsWith(".jar");
  }

  /**
   * Returns whether the arguments of a {@link JdkMethod#IO_RANDOM_ACCESS} call open the file for
   * writing.
   */
  public static boolean writes(Object[] arguments) {
    return ((int) arguments[2] & READ_ONLY) == 0;
  }
}
