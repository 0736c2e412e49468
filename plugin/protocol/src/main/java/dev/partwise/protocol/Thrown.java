package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An exception, as text.
 *
 * @param causes the exception, then each of its causes; never empty
 * @param frames those in the user's own code from the innermost on, such as {@code
 *     com.acme.PhoneMapper.map(PhoneMapper.java:31)}
 * @param missingLink null unless a class or one of its members was not found
 */
public record Thrown(
    List<Cause> causes, List<String> frames, @Nullable MissingLink missingLink, Scene scene)
    implements Serializable {

  /** Creates one of which little more than its text is known. */
  public Thrown(List<Cause> causes, @Nullable String userFrame, @Nullable MissingLink missingLink) {
    this(
        causes,
        Stream.ofNullable(userFrame).toList(),
        missingLink,
        new Scene(null, null, List.of()));
  }

  /**
   * What one class wanted of another.
   *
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
   * What the code was doing.
   *
   * @param called the library's method that the innermost frame had called, with its class
   * @param unset the properties that the project's code had last asked for in vain
   */
  public record Scene(@Nullable String called, @Nullable Callback callback, List<Unset> unset)
      implements Serializable {}

  /** A method that Hadoop has called, with its class, and what Hadoop passed to it. */
  public record Callback(String method, String arguments) implements Serializable {}

  /** A property that is not set. */
  public record Unset(String name, @Nullable String newerName, boolean hasDefault)
      implements Serializable {}

  public Cause root() {
    return causes.get(causes.size() - 1);
  }

  public @Nullable String userFrame() {
    return frames.isEmpty() ? null : frames.get(0);
  }

  /** Returns each cause in a line of its own. */
  public String text() {
    return causes.stream().map(Cause::toString).collect(Collectors.joining("\n"));
  }
}
