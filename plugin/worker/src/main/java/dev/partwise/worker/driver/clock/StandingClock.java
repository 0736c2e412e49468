package dev.partwise.worker.driver.clock;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.RunRequest;
import dev.partwise.worker.hook.jdk.JdkAgent;
import java.lang.instrument.ClassFileTransformer;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fixed time that a job sees if the POM sets {@code <clock>} for it. The job's calls for the
 * current time are rewritten to call the static methods of this class.
 */
public final class StandingClock implements AutoCloseable {
  private static volatile @Nullable Instant now;
  private static volatile boolean read;

  private final @Nullable ClassFileTransformer rewriter;

  private StandingClock(@Nullable ClassFileTransformer rewriter) {
    this.rewriter = rewriter;
  }

  /**
   * Makes the job see the time that its {@code <clock>} setting specifies, until the result is
   * closed. Does nothing if the job has no such setting.
   */
  public static StandingClock of(RunRequest.Program program) {
    now = program.clock();
    read = false;
    ClassFileTransformer rewriter = now == null ? null : new ClockRewriter(program.mainClass());
    if (rewriter != null) {
      JdkAgent.rewriteWith(rewriter, ClockRewriter::isJodasClock);
    }
    return new StandingClock(rewriter);
  }

  /**
   * Returns the time from the job's {@code <clock>} setting, or the real time if the job has none.
   * A job without the setting can still call this method, because classes such as Joda-Time's stay
   * rewritten after an earlier job in the same JVM.
   */
  public static long millis() {
    return clock(ZoneOffset.UTC).millis();
  }

  public static Clock clock() {
    return clock(ZoneId.systemDefault());
  }

  public static Clock clock(ZoneId zone) {
    Instant time = now;
    read = true;
    return time == null ? Clock.system(zone) : Clock.fixed(time, zone);
  }

  public static Clock stop(Clock running) {
    return clock(running.getZone());
  }

  public static void stop(Calendar calendar) {
    calendar.setTimeInMillis(millis());
  }

  /**
   * Returns advice for the errors that a fixed clock can cause, or nothing if the job never read
   * the clock.
   */
  public List<Clue> clues() {
    String advice =
        "The job read the current time, which its <clock> setting fixes at "
            + now
            + ". If the code waits for time to pass, or divides by an elapsed time, use System.nanoTime(), which keeps advancing.";
    return now == null || !read
        ? List.of()
        : List.of(
            new Clue.Explanation(
                "/ by zero|Division (by zero|undefined)|divide by zero|" + Clue.Explanation.TIMEOUT,
                advice));
  }

  @Override
  public void close() {
    now = null;
    if (rewriter != null) {
      JdkAgent.stopRewriting(rewriter);
    }
  }
}
