package dev.partwise.protocol;

import static java.util.Objects.requireNonNullElse;

import java.io.Serializable;
import java.util.regex.Pattern;

/**
 * A pattern that recognizes the exceptions that a detected mistake causes. Partwise reports the
 * mistake, and does not report those exceptions separately.
 *
 * @param regex the regular expression to search for in the given part of an exception
 */
public record Symptom(Part part, String regex) implements Serializable {
  public static final Symptom ANY_EXCEPTION = new Symptom(Part.ANY_CAUSE, "");

  /** The part of an exception that is searched. */
  public enum Part {
    ANY_CAUSE,
    ROOT_TYPE,
    ROOT_MESSAGE,
    USER_FRAME
  }

  /** Returns a symptom that matches any exception with this text in one of its causes. */
  public static Symptom mentioning(String text) {
    return new Symptom(Part.ANY_CAUSE, Pattern.quote(text));
  }

  public boolean matches(Thrown thrown) {
    String text =
        switch (part) {
          case ANY_CAUSE -> thrown.text();
          case ROOT_TYPE -> thrown.root().type();
          case ROOT_MESSAGE -> thrown.root().message();
          case USER_FRAME -> requireNonNullElse(thrown.userFrame(), "");
        };
    return Pattern.compile(regex).matcher(text).find();
  }
}
