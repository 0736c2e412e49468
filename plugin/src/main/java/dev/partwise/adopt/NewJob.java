package dev.partwise.adopt;

import dev.partwise.model.ConfigurationException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A job that is to be declared.
 *
 * @param args null for the default ones
 * @param input the absolute path or glob of its sample, if one is given
 */
public record NewJob(
    String id, String mainClass, @Nullable List<String> args, @Nullable String input) {

  public NewJob {
    if (!id.matches("[A-Za-z_][\\w-]*(\\.[\\w-]+)*")) {
      throw new ConfigurationException(
          "\"" + id + "\" cannot be a job's id. Give one such as -Dhadoop.job=word-count.");
    }
    if (args != null
        && args.stream().anyMatch(arg -> arg.matches("(?s).*[\\p{Cntrl}&&[^\\t\\n\\r]].*"))) {
      throw new ConfigurationException(
          "hadoop.args has a control character, which a POM cannot hold.");
    }
  }

  /** Returns {@code word-count} for {@code com.acme.WordCount}. */
  public static String idOf(String mainClass) {
    return mainClass
        .replaceFirst(".*\\.", "")
        .replaceAll("(?<=[a-z\\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[$_]+", "-")
        .replaceAll("^-|-$", "")
        .toLowerCase(Locale.ROOT);
  }
}
