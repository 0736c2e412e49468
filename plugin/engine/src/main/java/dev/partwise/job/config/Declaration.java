package dev.partwise.job.config;

import dev.partwise.job.Expect;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A job or a case as the POM declares it, with its placeholders still in place.
 *
 * @param input the {@code <input>} element's text
 * @param samples the folder whose {@code input} it gets a copy of, if there is no such element
 * @param timeout null where the POM sets none
 */
public record Declaration(
    String id,
    String mainClass,
    @Nullable String input,
    Path samples,
    List<String> args,
    Map<String, String> properties,
    @Nullable Duration timeout,
    Set<String> allowed,
    Expect expect,
    Map<String, String> paths,
    @Nullable Instant clock) {

  public static String jobOf(String id) {
    return id.contains("/") ? id.substring(0, id.indexOf('/')) : id;
  }
}
