package dev.partwise.worker.driver.log;

import dev.partwise.protocol.Thrown;
import dev.partwise.worker.driver.classloading.JobClasses;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Remembers, for each exception from the user's code, which method Hadoop had called and with which
 * arguments.
 */
public final class FailedCallbacks {
  private static final Map<Throwable, Thrown.Callback> FAILED =
      Collections.synchronizedMap(new WeakHashMap<>());

  private FailedCallbacks() {}

  /**
   * Records that a call from Hadoop to the user's code threw an exception. If such calls are
   * nested, the innermost is kept.
   */
  public static void failed(Throwable thrown, String receiver, String method, String arguments) {
    // Name the user's method if one is on the stack. Hadoop's own comparator, for example,
    // may only have delegated to the compareTo of the user's key.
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
