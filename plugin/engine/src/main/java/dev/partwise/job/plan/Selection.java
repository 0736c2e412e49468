package dev.partwise.job.plan;

import dev.partwise.job.ConfigurationException;
import dev.partwise.job.config.Declaration;
import dev.partwise.protocol.wording.Spelling;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The value of {@code hadoop.job}; without one, every job is selected. */
public record Selection(@Nullable String text) {
  /** Whether {@code hadoop.job} selects this id. Selecting a job also selects its cases. */
  public boolean selects(String id) {
    return names(id) || names(Declaration.jobOf(id));
  }

  /** Throws an exception if a pattern in {@code hadoop.job} matches none of these ids. */
  public void checkAgainst(List<String> ids) {
    for (String pattern : patterns()) {
      if (ids.stream().noneMatch(id -> matches(pattern, id))) {
        throw new ConfigurationException(
            "No job matches hadoop.job=" + pattern + ". " + Spelling.advice(pattern, ids));
      }
    }
  }

  private boolean names(String id) {
    return patterns().stream().anyMatch(pattern -> matches(pattern, id));
  }

  private List<String> patterns() {
    if (text == null) {
      return List.of("*");
    }
    List<String> patterns =
        Stream.of(text.split(",")).map(String::strip).filter(each -> !each.isEmpty()).toList();
    // If hadoop.job consists only of commas, treat the whole text as one pattern. It then
    // matches no job and is reported as an error, instead of silently selecting nothing.
    return patterns.isEmpty() ? List.of(text) : patterns;
  }

  private static boolean matches(String pattern, String id) {
    return id.matches(Pattern.quote(pattern).replace("*", "\\E.*\\Q"));
  }
}
