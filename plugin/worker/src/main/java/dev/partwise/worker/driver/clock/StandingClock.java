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

/** The time that a job with a {@code <clock>} sees. Its rewritten code calls the static methods. */
public final class StandingClock implements AutoCloseable {
  private static volatile @Nullable Instant now;
  private static volatile boolean read;

  private final @Nullable ClassFileTransformer rewriter;

  private StandingClock(@Nullable ClassFileTransformer rewriter) {
    this.rewriter = rewriter;
  }

  /** Stops the time until it is closed, if the program has a clock. */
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
   * A class that jobs share, such as Joda-Time's, may call this in a later job that has no clock.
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

  /** Returns what it may explain, if the job has read it. */
  public List<Clue> clues() {
    String advice =
        "The job has read its <clock>, which stands still at "
            + now
            + ". If it waits for a time or divides by one, use System.nanoTime(), which runs on.";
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
