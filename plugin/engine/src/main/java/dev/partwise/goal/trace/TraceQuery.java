package dev.partwise.goal.trace;

import dev.partwise.job.ConfigurationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * Selects the records to trace. Without a match or a file, it selects the first input record.
 *
 * @param match the value of {@code hadoop.match}
 * @param file the file name in {@code hadoop.line}
 * @param line the line number in {@code hadoop.line}
 */
public record TraceQuery(@Nullable Pattern match, @Nullable String file, long line) {
  private static final Pattern PLACE = Pattern.compile("(.+):([1-9]\\d{0,17})");

  public static TraceQuery of(@Nullable String match, @Nullable String line) {
    if (match != null && line != null) {
      throw new ConfigurationException("Give hadoop.match or hadoop.line, not both.");
    }
    if (line != null) {
      Matcher place = PLACE.matcher(line);
      if (!place.matches()) {
        throw new ConfigurationException(
            "hadoop.line must be a file name and a line number, such as sales.txt:3, but it is \""
                + line
                + "\".");
      }
      return new TraceQuery(null, place.group(1), Long.parseLong(place.group(2)));
    }
    try {
      return new TraceQuery(match == null ? null : Pattern.compile(match), null, 1);
    } catch (PatternSyntaxException e) {
      throw new ConfigurationException(
          "hadoop.match is not a regular expression: " + e.getDescription() + ".");
    }
  }

  boolean namesFile(String name) {
    return file != null && (("/" + name).endsWith("/" + file) || file.endsWith("/" + name));
  }
}
