package dev.partwise.worker.hook.jdk;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.BiConsumer;

/** Passes the calls of each {@link JdkMethod} on to those who listen for the current run. */
public final class JdkCalls implements BiConsumer<String, Object[]> {
  /** A listener uses files itself. */
  private static final ThreadLocal<Boolean> LISTENING = new ThreadLocal<>();

  /** The flag for the mode "r" of a {@code RandomAccessFile}. */
  private static final int READ_ONLY = 1;

  private static volatile Listener[] listeners = {};

  /** Hears of a call before it takes effect, and may prevent that by throwing. */
  public interface Listener {
    /**
     * Takes the receiver, if there is one, and then the arguments. The call goes on with any file,
     * path, string or result that is put in the place of another.
     */
    void called(JdkMethod method, Object[] arguments);
  }

  /** Work of the worker's own that uses files. */
  public interface FileWork<T> {
    T run() throws IOException;
  }

  /** Does some work on a job's thread, without the listeners taking it for the job's. */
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

  /** Puts these in the place of the last run's. */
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

  /** A class loader holds locks meanwhile, so a listener must not load classes of its own. */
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

  /** Takes the arguments of {@link JdkMethod#IO_RANDOM_ACCESS}. */
  public static boolean writes(Object[] arguments) {
    return ((int) arguments[2] & READ_ONLY) == 0;
  }
}
