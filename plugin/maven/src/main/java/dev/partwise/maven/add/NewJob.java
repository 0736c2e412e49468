package dev.partwise.maven.add;

import dev.partwise.job.ConfigurationException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A job, or a test case of an existing job, that {@code hadoop:add} is going to add.
 *
 * @param args the driver's arguments, or null for the default arguments
 * @param input the absolute path or glob of the test input, or {@code {output:id}} for another
 *     job's output, or null
 */
public record NewJob(
    String id, String mainClass, @Nullable List<String> args, @Nullable String input) {

  private static final Pattern SOURCE = Pattern.compile("^\\{output:([^{}]+)}");

  public NewJob {
    if (!id.matches("[A-Za-z_][\\w-]*(\\.[\\w-]+)*(/\\w[\\w.-]*)?")) {
      throw new ConfigurationException(
          "\"" + id + "\" cannot be a job's id. Give one such as -Dhadoop.job=word-count.");
    }
    if (args != null
        && args.stream().anyMatch(arg -> arg.matches("(?s).*[\\p{Cntrl}&&[^\\t\\n\\r]].*"))) {
      throw new ConfigurationException(
          "hadoop.args has a control character, which XML does not allow in a POM. Write it as an escape that the driver decodes, or remove it.");
    }
  }

  public boolean isCase() {
    return id.contains("/");
  }

  /**
   * If the input is another job's output, written as {@code {output:id}}, returns that job's id.
   * Otherwise returns nothing.
   */
  public Optional<String> source() {
    return Optional.ofNullable(input).flatMap(NewJob::sourceIn);
  }

  public static Optional<String> sourceIn(String input) {
    return SOURCE.matcher(input).results().findFirst().map(match -> match.group(1));
  }

  /**
   * Returns a job id for a driver class that has the same simple name as other drivers. The id
   * includes as little of the package name as is needed to make it unique.
   */
  public static String idOf(String mainClass, Collection<String> namesakes) {
    List<String> parts = List.of(mainClass.split("\\."));
    List<String> candidates = new ArrayList<>();
    for (int i = parts.size() - 2; i >= 0; i--) {
      String part = parts.get(i);
      if (namesakes.stream().noneMatch(other -> List.of(other.split("\\.")).contains(part))) {
        candidates.add(part + "_" + parts.get(parts.size() - 1));
      }
    }
    for (int i = parts.size() - 2; i >= 0; i--) {
      String end = String.join(".", parts.subList(i, parts.size()));
      if (namesakes.stream().noneMatch(other -> ("." + other).endsWith("." + end))) {
        candidates.add(end);
      }
    }
    return idOf(candidates.stream().findFirst().orElse(mainClass).replace('.', '_'));
  }

  /**
   * Derives a job id from a driver's class name, such as {@code word-count} from {@code
   * com.acme.WordCount}.
   */
  public static String idOf(String mainClass) {
    return mainClass
        .replaceFirst(".*\\.", "")
        .replaceAll("(?<=[a-z\\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[$_]+", "-")
        .replaceAll("^-|-$", "")
        .toLowerCase(Locale.ROOT);
  }
}
