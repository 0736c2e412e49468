package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An exception as plain text, so that it can be sent to Maven's JVM.
 *
 * @param causes the exception, then each of its causes; never empty
 * @param frames the stack frames in the user's own code, innermost first, such as {@code
 *     com.acme.PhoneMapper.map(PhoneMapper.java:31)}
 * @param missingLink null unless a class or one of its members was not found
 */
public record Thrown(
    List<Cause> causes, List<String> frames, @Nullable MissingLink missingLink, Scene scene)
    implements Serializable {

  /**
   * Creates an exception with at most one stack frame, and no details on what the code was doing.
   */
  public Thrown(List<Cause> causes, @Nullable String userFrame, @Nullable MissingLink missingLink) {
    this(
        causes,
        Stream.ofNullable(userFrame).toList(),
        missingLink,
        new Scene(null, null, List.of()));
  }

  /**
   * A class, method or field that could not be found at run time.
   *
   * @param asker the class that refers to it
   * @param member the method or the field; null if the whole class is missing
   */
  public record MissingLink(String asker, String type, @Nullable String member)
      implements Serializable {}

  /** One exception of a chain; {@code message} is empty where it has none. */
  public record Cause(String type, String message) implements Serializable {
    @Override
    public String toString() {
      return message.isEmpty() ? type : type + ": " + message;
    }
  }

  /**
   * What the code was doing when the exception was thrown.
   *
   * @param called the library method, with its class name, that the innermost frame of the user's
   *     code had called
   * @param unset the last few configuration properties that the project's code read although they
   *     were not set
   */
  public record Scene(@Nullable String called, @Nullable Callback callback, List<Unset> unset)
      implements Serializable {}

  /** A method that Hadoop called, with its class name, and the arguments that Hadoop passed. */
  public record Callback(String method, String arguments) implements Serializable {}

  /** A Hadoop configuration property that the code read, but that was not set. */
  public record Unset(String name, @Nullable String newerName, boolean hasDefault)
      implements Serializable {}

  public Cause root() {
    return causes.get(causes.size() - 1);
  }

  public @Nullable String userFrame() {
    return frames.isEmpty() ? null : frames.get(0);
  }

  /** Returns the exception and its causes, one per line. */
  public String text() {
    return causes.stream().map(Cause::toString).collect(Collectors.joining("\n"));
  }
}
