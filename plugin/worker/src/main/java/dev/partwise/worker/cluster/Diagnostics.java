package dev.partwise.worker.cluster;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.Thrown;
import dev.partwise.worker.driver.log.Stacks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses an exception from the diagnostics text that YARN reports for a task or a job. */
final class Diagnostics {
  private static final Pattern FRAME =
      Pattern.compile("\\s+at (?:\\S*/)?(([^\\s(]+)\\.[^.(]+\\(.*\\))");
  private static final Pattern EXCEPTION =
      Pattern.compile(
          "(?<![\\w.$])((?:[a-z_][\\w$]*\\.)+[A-Z][\\w$]*|^[A-Z][\\w$]*)(?:: ?(.*)|$)",
          Pattern.DOTALL);

  private Diagnostics() {}

  /**
   * Parses a stack trace into its chain of causes and the user's stack frame.
   *
   * @param isUsers tests whether a class name belongs to the user's project
   */
  static Thrown parse(String text, Predicate<String> isUsers) {
    List<Thrown.Cause> causes = new ArrayList<>();
    String userFrame = null;
    for (String section : text.split("(?m)^Caused by: ", -1)) {
      List<String> lines = section.lines().toList();
      List<String> heading =
          lines.stream()
              .takeWhile(line -> !line.matches("\\s+(at .*\\)|\\.\\.\\. \\d+ more)"))
              .toList();
      causes.add(cause(String.join("\n", heading).strip(), heading.size() < lines.size()));
      userFrame =
          lines.stream()
              .map(FRAME::matcher)
              .filter(frame -> frame.matches() && isUsers.test(frame.group(2)))
              .map(frame -> frame.group(1))
              .findFirst()
              .orElse(userFrame);
    }
    return new Thrown(causes, userFrame, null);
  }

  private static Thrown.Cause cause(String heading, boolean hasFrames) {
    Matcher exception = EXCEPTION.matcher(heading.replaceFirst("^Error: ", ""));
    return hasFrames && exception.find()
        ? new Thrown.Cause(
            exception.group(1),
            Stacks.cut(requireNonNullElse(exception.group(2), ""), Stacks.LONGEST_MESSAGE))
        : new Thrown.Cause("YARN", Stacks.cut(heading, Stacks.LONGEST_MESSAGE));
  }
}
