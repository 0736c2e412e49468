package dev.partwise.goal.trace;

import dev.partwise.job.ConfigurationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * Which records to follow. With neither a match nor a line, it is the first.
 *
 * @param file with {@code line}, one line of the input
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
            "hadoop.line must be like sales.txt:3, not \"" + line + "\".");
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
