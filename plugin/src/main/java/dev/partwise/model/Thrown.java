package dev.partwise.model;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An exception, as text.
 *
 * @param causes the exception, then each of its causes; never empty
 * @param userFrame the innermost frame in the user's own code, such as {@code
 *     com.acme.PhoneMapper.map(PhoneMapper.java:31)}
 * @param missingLink null unless a class or one of its members was not found
 */
public record Thrown(
    List<Cause> causes, @Nullable String userFrame, @Nullable MissingLink missingLink)
    implements Serializable {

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

  public Cause root() {
    return causes.get(causes.size() - 1);
  }
}
