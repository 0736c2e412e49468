package dev.partwise.check;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong with a job. Its texts may quote the user's data as it is: reports make it safe.
 *
 * @param id printed in brackets, named by {@code <allow>}, and a heading in the docs
 * @param what one or two sentences on what happened, with the real values
 * @param details lines that are shown below it, as they are laid out here
 * @param fix what to change
 */
public record Finding(
    String id, Level level, String what, List<String> details, @Nullable String fix) {

  /** What a finding does to the build. */
  public enum Level {
    FAILS,
    WARNS
  }

  public static Finding failure(
      String id, String what, List<String> details, @Nullable String fix) {
    return new Finding(id, Level.FAILS, what, details, fix);
  }

  public static Finding warning(
      String id, String what, List<String> details, @Nullable String fix) {
    return new Finding(id, Level.WARNS, what, details, fix);
  }
}
