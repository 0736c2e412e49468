package dev.partwise.check.failure;

import dev.partwise.check.failure.advice.KnownErrors;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.hook.Detects;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reports a driver that was still running when its time limit expired. */
@Detects(id = "timeout", rank = 110, localOnly = false)
final class Timeout implements Fault {
  private static final int THREADS = 5;
  private static final int FRAMES = 4;

  @Override
  public List<Finding> find(ExaminedRun run) {
    if (!(run.outcome().end() instanceof DriverEnd.TimedOut end)) {
      return List.of();
    }
    return List.of(
        Finding.failure(
            id(),
            (end.stage() == DriverEnd.Stage.CHECKS
                    ? "The driver had ended, but Partwise was still checking its records after "
                    : "The driver was still running after ")
                + end.limit().toSeconds()
                + " s, and was stopped.",
            end.threads().stream().limit(THREADS).map(Timeout::section).toList(),
            Stream.concat(
                    KnownErrors.of(Clue.Explanation.TIMEOUT, run.outcome()).stream(),
                    Stream.of(fix(end)))
                .collect(Collectors.joining(" "))));
  }

  private static String fix(DriverEnd.TimedOut end) {
    if (runsJobControlItself(end)) {
      return "JobControl.run() returns only after stop(). Start it in a thread of its own,"
          + " wait until allFinished(), then call stop().";
    }
    return switch (end.stage()) {
      case MAIN -> "If the job needs longer, raise its <timeoutSeconds>.";
      case OTHER_THREADS ->
          "The main method had returned and no job was running, but these threads kept the JVM alive. Stop them, make them daemon threads, or end main with System.exit.";
      case SHUTDOWN_HOOKS ->
          "A shutdown hook did not return, which kept the JVM alive. Make sure that the hook finishes.";
      case CHECKS ->
          "The checks call readFields, toString and compareTo on the job's records. Look for an endless loop in those methods, or raise the job's <timeoutSeconds>.";
    };
  }

  private static Detail section(DriverEnd.Stack stack) {
    Stream<String> frames =
        Stream.concat(stack.frames().stream().limit(FRAMES), Stream.ofNullable(stack.userFrame()));
    return new Detail.Section(
        "thread \"" + stack.thread() + "\"",
        frames.distinct().<Detail>map(Detail.Frame::new).toList());
  }

  private static boolean runsJobControlItself(DriverEnd.TimedOut end) {
    return end.threads().stream()
        .limit(1)
        .flatMap(driver -> driver.frames().stream())
        .anyMatch(frame -> frame.contains(".jobcontrol.JobControl.run("));
  }
}
