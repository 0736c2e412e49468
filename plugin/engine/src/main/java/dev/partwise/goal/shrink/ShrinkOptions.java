package dev.partwise.goal.shrink;

import dev.partwise.goal.rehearse.RehearsalOptions;
import dev.partwise.job.Against.Resolver;
import dev.partwise.job.ConfigurationException;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The options of {@code hadoop:shrink}. If {@code against}, {@code match} and {@code rehearsal} are
 * all null, the smaller input has to reproduce the job's failure. If the job does not fail, the
 * smaller input has to cover the same branches.
 *
 * @param limit the time after which shrinking stops and keeps the smallest input so far
 * @param repeating the command-line options that a later command needs to reproduce the result
 */
public record ShrinkOptions(
    @Nullable Resolver against,
    @Nullable Pattern match,
    @Nullable RehearsalOptions rehearsal,
    Duration limit,
    List<String> repeating) {
  public ShrinkOptions {
    if (rehearsal != null && (against != null || match != null)) {
      throw new ConfigurationException(
          "hadoop.conditions cannot be combined with hadoop.against or hadoop.match. Shrink for one of them at a time.");
    }
    if (limit.isNegative() || limit.isZero()) {
      throw new ConfigurationException("hadoop.shrinkSeconds must be greater than zero.");
    }
  }
}
