package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An error or a warning about a job. Its texts may quote the user's data unescaped; each report
 * escapes them.
 *
 * @param id the name of this kind of error or warning. Reports print it in brackets, users list it
 *     in the POM's {@code <allow>}, and the docs use it as a heading.
 * @param what one or two sentences on what happened, with the real values
 * @param fix what to change
 * @param command a command for the user to type, which is printed after {@code fix}
 * @param rule which of the job's rules is broken, if several rules can produce this id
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
  /**
   * The id of the warning that a Maven module uses a newer Java version than its Hadoop supports.
   * The warning is suppressed if every job lists this id in its {@code <allow>} in the POM.
   */
  public static final String JAVA_TOO_NEW = "java-too-new";

  /** Whether a finding fails the build or is only a warning. */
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

  /** Returns this finding as a detail, to be shown as evidence below another finding. */
  public Detail asDetail() {
    return new Detail.Section("[" + id + "] " + what, details);
  }

  public boolean fails() {
    return level == Level.FAILS;
  }

  /**
   * Returns the advice for the user as one sentence: what to change, followed by the command to
   * type.
   */
  public @Nullable String advice() {
    return command == null ? fix : fix + " " + command;
  }
}
