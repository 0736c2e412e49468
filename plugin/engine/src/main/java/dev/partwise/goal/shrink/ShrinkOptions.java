package dev.partwise.goal.shrink;

import dev.partwise.goal.rehearse.RehearsalOptions;
import dev.partwise.job.Against.Resolver;
import dev.partwise.job.ConfigurationException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user asked to have kept. With none of the first three, it is a failure or else the
 * branches.
 *
 * @param repeating the options that a later command needs to show the same
 */
public record ShrinkOptions(
    @Nullable Resolver against,
    @Nullable Pattern match,
    @Nullable RehearsalOptions rehearsal,
    Duration limit,
    List<String> repeating) {
  public ShrinkOptions {
    if (Stream.of(against, match, rehearsal).filter(Objects::nonNull).count() > 1) {
      throw new ConfigurationException(
          "Give only one of hadoop.against, hadoop.match and hadoop.conditions.");
    }
    if (limit.isNegative() || limit.isZero()) {
      throw new ConfigurationException("hadoop.shrinkSeconds must be above zero.");
    }
  }
}
