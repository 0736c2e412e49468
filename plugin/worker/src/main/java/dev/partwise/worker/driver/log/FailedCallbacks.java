package dev.partwise.worker.driver.log;

import dev.partwise.protocol.Thrown;
import dev.partwise.worker.driver.classloading.JobClasses;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Remembers, for an exception that is on its way up, with what Hadoop had called the code that
 * threw it.
 */
public final class FailedCallbacks {
  private static final Map<Throwable, Thrown.Callback> FAILED =
      Collections.synchronizedMap(new WeakHashMap<>());

  private FailedCallbacks() {}

  /** To be called by the hook that made the call. The innermost call counts. */
  public static void failed(Throwable thrown, String receiver, String method, String arguments) {
    // A comparator may have passed the call on to a key's compareTo.
    String named =
        Stream.of(thrown.getStackTrace())
            .limit(
                Math.max(
                    0, thrown.getStackTrace().length - new Throwable().getStackTrace().length + 1))
            .filter(
                frame ->
                    JobClasses.isInProject(frame.getClassName())
                        && frame.getMethodName().startsWith(method))
            .reduce((inner, outer) -> outer)
            .map(frame -> frame.getClassName() + "." + frame.getMethodName())
            .orElse(receiver + "." + method);
    FAILED.putIfAbsent(thrown, new Thrown.Callback(named, arguments));
  }

  static Thrown.@Nullable Callback of(Throwable thrown) {
    return FAILED.get(thrown);
  }
}
