package dev.partwise.check.failure.advice;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Explains the error for a Windows path with a drive letter and backslashes, which Hadoop cannot
 * parse on other systems.
 */
final class WindowsPath implements Analyzer {
  private static final Pattern ERROR =
      Pattern.compile("Relative path in absolute URI: ([A-Za-z]:%5C.*)");

  @Override
  public Optional<String> explain(String error) {
    Matcher match = ERROR.matcher(error);
    return match.find()
        ? Optional.of(
            match.group(1).replace("%5C", "\\")
                + " is a Windows path, which this system does not have."
                + " Take paths from the arguments, as in new Path(args[0]).")
        : Optional.empty();
  }
}
