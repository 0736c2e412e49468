package dev.partwise.check.fault;

import dev.partwise.check.Finding;
import dev.partwise.job.DriverEnd;
import java.util.List;
import java.util.stream.Stream;

/** The driver was still running at its limit. */
final class Timeout implements Fault {
  private static final int THREADS = 5;
  private static final int FRAMES = 4;

  @Override
  public String id() {
    return "timeout";
  }

  @Override
  public List<Finding> find(Run run) {
    if (!(run.outcome().end() instanceof DriverEnd.TimedOut end)) {
      return List.of();
    }
    return List.of(
        Finding.failure(
            id(),
            "The driver was still running after "
                + end.limit().toSeconds()
                + " s, and was stopped.",
            end.threads().stream().limit(THREADS).flatMap(Timeout::lines).toList(),
            fix(end)));
  }

  private static String fix(DriverEnd.TimedOut end) {
    if (runsJobControlItself(end)) {
      return "JobControl.run() returns only after stop(). Start it in a thread of its own,"
          + " wait until allFinished(), then call stop().";
    }
    return end.onlyOtherThreads()
        ? "main had returned and no job was running, but a JVM waits for these threads. End them,"
            + " make them daemons, or end main with System.exit."
        : "If the job needs longer, raise its <timeoutSeconds>.";
  }

  private static Stream<String> lines(DriverEnd.Stack stack) {
    Stream<String> frames =
        Stream.concat(stack.frames().stream().limit(FRAMES), Stream.ofNullable(stack.userFrame()));
    return Stream.concat(
        Stream.of("thread \"" + stack.thread() + "\""),
        frames.distinct().map(frame -> "  at " + frame));
  }

  private static boolean runsJobControlItself(DriverEnd.TimedOut end) {
    return end.threads().stream()
        .limit(1)
        .flatMap(driver -> driver.frames().stream())
        .anyMatch(frame -> frame.contains(".jobcontrol.JobControl.run("));
  }

  @Override
  public boolean localOnly() {
    return false;
  }
}
