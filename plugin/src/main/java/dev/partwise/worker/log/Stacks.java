package dev.partwise.worker.log;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.model.Thrown;
import dev.partwise.worker.classloading.JobClasses;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns exceptions and stacks into text, and finds the user's own code in them. */
public final class Stacks {
  private static final int MOST_CAUSES = 12;
  public static final int LONGEST_MESSAGE = 4_000;

  private Stacks() {}

  public static Thrown describe(Throwable thrown) {
    List<Thrown.Cause> causes = new ArrayList<>();
    String userFrame = null;
    Thrown.MissingLink link = null;
    for (Throwable cause = thrown;
        cause != null && causes.size() < MOST_CAUSES;
        cause = cause.getCause()) {
      String message = WorkingFolder.relativize(requireNonNullElse(cause.getMessage(), ""));
      causes.add(new Thrown.Cause(cause.getClass().getName(), cut(message, LONGEST_MESSAGE)));
      String frame = userFrame(cause.getStackTrace());
      link = cause instanceof LinkageError error && link == null ? MissingLinks.in(error) : link;
      userFrame = frame != null ? frame : userFrame;
    }
    return new Thrown(causes, userFrame, link);
  }

  /** Returns the frame of the user's code that led to this call. */
  public static @Nullable String callingUserFrame() {
    return userFrame(new Throwable().getStackTrace());
  }

  public static String cut(String text, int length) {
    return text.length() <= length ? text : text.substring(0, length) + "...";
  }

  /** Returns the innermost frame in the project or, failing that, in one of its libraries. */
  public static @Nullable String userFrame(StackTraceElement[] frames) {
    return Arrays.stream(frames)
        .filter(frame -> JobClasses.isInProject(frame.getClassName()))
        .findFirst()
        .or(
            () ->
                Arrays.stream(frames)
                    .filter(frame -> JobClasses.contains(frame.getClassName()))
                    .findFirst())
        .map(Stacks::format)
        .orElse(null);
  }

  public static Stream<String> withoutWorker(StackTraceElement[] frames) {
    return Arrays.stream(frames)
        .filter(frame -> !frame.getClassName().startsWith("dev.partwise.worker."))
        .filter(frame -> !frame.getClassName().startsWith("java.lang.invoke."))
        .map(Stacks::format);
  }

  private static String format(StackTraceElement frame) {
    return new StackTraceElement(
            frame.getClassName(), frame.getMethodName(), frame.getFileName(), frame.getLineNumber())
        .toString();
  }
}
