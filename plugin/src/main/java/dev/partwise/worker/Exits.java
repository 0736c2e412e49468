package dev.partwise.worker;

import dev.partwise.weave.Redirect;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/**
 * What the user's code calls in place of {@code System.exit}. Like the real one it never returns,
 * and no {@code catch} or {@code finally} block runs after it.
 */
public final class Exits {
  private static final Set<Thread> HELD = ConcurrentHashMap.newKeySet();

  private static volatile IntConsumer handler = System::exit;

  private Exits() {}

  static void handleWith(IntConsumer newHandler) {
    handler = newHandler;
  }

  /** Whether the thread has called {@code exit}, and so will never run again. */
  static boolean isHeld(Thread thread) {
    return HELD.contains(thread);
  }

  @Redirect(in = "util.ExitUtil")
  public static void exit(int status) {
    handler.accept(status);
    hold();
  }

  public static void exit(Runtime runtime, int status) {
    exit(status);
  }

  /** For a {@code main} with no {@code try} in it, which can be left without running any code. */
  public static void exitFromMain(int status) {
    handler.accept(status);
    // Another class's main may have called this one, with a try around the call.
    long userFrames =
        Arrays.stream(new Throwable().getStackTrace()).filter(Stacks::isLoadedPerJob).count();
    if (userFrames == 1) {
      throw new Unwind(status);
    }
    hold();
  }

  private static void hold() {
    HELD.add(Thread.currentThread());
    while (true) {
      LockSupport.park();
      Thread.interrupted();
    }
  }

  /** Ends the main thread, so that the job's classes can be collected. */
  static final class Unwind extends Error {
    private static final long serialVersionUID = 1L;

    private final int status;

    Unwind(int status) {
      super(null, null, false, false);
      this.status = status;
    }

    int status() {
      return status;
    }
  }
}
