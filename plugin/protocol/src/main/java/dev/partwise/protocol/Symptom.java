package dev.partwise.protocol;

import static java.util.Objects.requireNonNullElse;

import java.io.Serializable;
import java.util.regex.Pattern;

/**
 * Recognizes the exceptions that follow from a fault.
 *
 * @param regex what to find in that part of an exception
 */
public record Symptom(Part part, String regex) implements Serializable {
  public static final Symptom ANY_EXCEPTION = new Symptom(Part.ANY_CAUSE, "");

  /** Where to look. */
  public enum Part {
    ANY_CAUSE,
    ROOT_TYPE,
    ROOT_MESSAGE,
    USER_FRAME
  }

  /** Returns the symptom of an exception that has this text in one of its causes. */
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
