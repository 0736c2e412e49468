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
 * A job or a test case as the POM declares it, before placeholders such as {@code {input}} are
 * replaced.
 *
 * @param input the text of the {@code <input>} element, or null if there is none
 * @param samples the folder whose {@code input} subfolder is copied for the run, if there is no
 *     {@code <input>} element
 * @param timeout the time limit, or null if the POM sets none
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
