package dev.partwise.worker.driver.log;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.CodePlace;
import dev.partwise.protocol.Thrown;
import dev.partwise.protocol.WorkerClasses;
import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.classloading.MethodCode;
import dev.partwise.worker.finding.code.MemberUse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Turns exceptions and stacks into text, and finds the user's own code in them. */
public final class Stacks {
  private static final int MOST_CAUSES = 12;
  private static final int MOST_FRAMES = 3;
  public static final int LONGEST_MESSAGE = 4_000;

  private Stacks() {}

  /**
   * Returns an exception followed by its causes. The list is cut short, because causes can form a
   * cycle.
   */
  public static List<Throwable> chainOf(Throwable thrown) {
    List<Throwable> chain = new ArrayList<>();
    for (Throwable cause = thrown;
        cause != null && chain.size() < MOST_CAUSES;
        cause = cause.getCause()) {
      chain.add(cause);
    }
    return chain;
  }

  /**
   * Converts an exception for the report. Call this on the thread that threw the exception, because
   * the result lists the {@code Configuration} properties that the calling thread read and found
   * unset.
   */
  public static Thrown describe(Throwable thrown) {
    List<Thrown.Cause> causes = new ArrayList<>();
    StackTraceElement[] stack = {};
    Thrown.MissingLink link = null;
    Thrown.Callback callback = null;
    for (Throwable cause : chainOf(thrown)) {
      String message = WorkingFolder.relativize(requireNonNullElse(cause.getMessage(), ""));
      causes.add(new Thrown.Cause(cause.getClass().getName(), cut(message, LONGEST_MESSAGE)));
      link = cause instanceof LinkageError error && link == null ? MissingLinks.in(error) : link;
      callback = FailedCallbacks.of(cause) == null ? callback : FailedCallbacks.of(cause);
      stack = userFrame(cause.getStackTrace()) == null ? stack : cause.getStackTrace();
    }
    List<String> frames = userFrames(stack);
    return new Thrown(
        causes,
        frames,
        link,
        new Thrown.Scene(calledBy(frames, stack), callback, UnsetProperties.latest()));
  }

  /**
   * Returns the innermost stack frames in the project's code. If there are none, returns the
   * innermost frame in one of its libraries.
   */
  private static List<String> userFrames(StackTraceElement[] stack) {
    // List each method name once, although overloads and recursion repeat it.
    Set<String> methods = new HashSet<>();
    List<String> own =
        Stream.of(stack)
            .filter(
                frame ->
                    JobClasses.isInProject(frame.getClassName())
                        && !frame.getMethodName().startsWith("access$"))
            .filter(frame -> methods.isEmpty() || !isBridge(frame))
            .filter(frame -> methods.add(frame.getClassName() + "." + frame.getMethodName()))
            .limit(MOST_FRAMES)
            .map(Stacks::format)
            .toList();
    return own.isEmpty() ? Stream.ofNullable(userFrame(stack)).toList() : own;
  }

  /**
   * Returns whether a frame is in a compiler-generated bridge method. Its line number points at the
   * class declaration, so it is not worth showing.
   */
  private static boolean isBridge(StackTraceElement frame) {
    return MethodCode.of(Thread.currentThread().getContextClassLoader())
        .declaredBy(frame.getClassName())
        .stream()
        .filter(
            method ->
                method.name.equals(frame.getMethodName())
                    && (method.access & Opcodes.ACC_BRIDGE) != 0)
        .flatMap(method -> MemberUse.in(method).stream())
        .anyMatch(use -> use.line() == frame.getLineNumber());
  }

  private static @Nullable String calledBy(List<String> frames, StackTraceElement[] stack) {
    return withoutWorker(stack)
        .takeWhile(frame -> !frames.contains(frame))
        .reduce((inner, outer) -> outer)
        .map(frame -> CodePlace.of(frame).method())
        .orElse(null);
  }

  /** Returns the frame of the user's code that led to this call. */
  public static @Nullable String callingUserFrame() {
    return userFrame(new Throwable().getStackTrace());
  }

  public static String cut(String text, int length) {
    return text.length() <= length ? text : text.substring(0, length) + "...";
  }

  /**
   * Returns the innermost stack frame in the project's code, or else in one of its libraries, or
   * else null.
   */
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
        .filter(frame -> !WorkerClasses.contains(frame.getClassName()))
        .filter(frame -> !frame.getClassName().startsWith("java.lang.invoke."))
        .map(Stacks::format);
  }

  private static String format(StackTraceElement frame) {
    return new StackTraceElement(
            frame.getClassName(), frame.getMethodName(), frame.getFileName(), frame.getLineNumber())
        .toString();
  }
}
