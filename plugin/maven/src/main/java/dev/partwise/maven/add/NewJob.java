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
 * A job that is to be declared, or a case of one.
 *
 * @param args null for the default ones
 * @param input the absolute path or glob of its sample, or {@code {output:id}}, if one is given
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
          "hadoop.args has a control character, which a POM cannot hold.");
    }
  }

  public boolean isCase() {
    return id.contains("/");
  }

  /** Returns the job whose output it reads, if it has no sample. */
  public Optional<String> source() {
    return Optional.ofNullable(input).flatMap(NewJob::sourceIn);
  }

  public static Optional<String> sourceIn(String input) {
    return SOURCE.matcher(input).results().findFirst().map(match -> match.group(1));
  }

  /**
   * Returns the shortest id that tells a driver from others of the same name, by some of its
   * package.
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

  /** Returns {@code word-count} for {@code com.acme.WordCount}. */
  public static String idOf(String mainClass) {
    return mainClass
        .replaceFirst(".*\\.", "")
        .replaceAll("(?<=[a-z\\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[$_]+", "-")
        .replaceAll("^-|-$", "")
        .toLowerCase(Locale.ROOT);
  }
}
