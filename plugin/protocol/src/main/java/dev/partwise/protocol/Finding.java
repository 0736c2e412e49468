package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong with a job. Its texts may quote the user's data as it is: reports make it safe.
 *
 * @param id printed in brackets, named by {@code <allow>}, and a heading in the docs
 * @param what one or two sentences on what happened, with the real values
 * @param fix what to change
 * @param command what to type, which {@code fix} then leads up to
 * @param rule which of the job's rules is broken, where several can give this id
 */
public record Finding(
    String id,
    Level level,
    String what,
    List<Detail> details,
    @Nullable String fix,
    @Nullable String command,
    @Nullable String rule)
    implements Serializable {
  /** The id of a warning about a whole module, which {@code <allow>} takes like that of a job. */
  public static final String JAVA_TOO_NEW = "java-too-new";

  /** What a finding does to the build. */
  public enum Level {
    FAILS,
    WARNS
  }

  public static Finding of(
      String id, Level level, String what, List<Detail> details, @Nullable String fix) {
    return new Finding(id, level, what, details, fix, null, null);
  }

  public static Finding failure(
      String id, String what, List<Detail> details, @Nullable String fix) {
    return of(id, Level.FAILS, what, details, fix);
  }

  public static Finding warning(
      String id, String what, List<Detail> details, @Nullable String fix) {
    return of(id, Level.WARNS, what, details, fix);
  }

  public Finding withCommand(@Nullable String typed) {
    return new Finding(id, level, what, details, fix, typed, rule);
  }

  public Finding ofRule(String broken) {
    return new Finding(id, level, what, details, fix, command, broken);
  }

  /** Returns it as evidence for another finding. */
  public Detail asDetail() {
    return new Detail.Section("[" + id + "] " + what, details);
  }

  public boolean fails() {
    return level == Level.FAILS;
  }

  /** Returns the fix and its command as one sentence. */
  public @Nullable String advice() {
    return command == null ? fix : fix + " " + command;
  }
}
