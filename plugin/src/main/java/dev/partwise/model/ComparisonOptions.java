package dev.partwise.model;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far two outputs may differ and still count as the same.
 *
 * @param masks what is blanked in every line first
 * @param tolerance by how much numbers may differ, or null if they are text like the rest
 */
public record ComparisonOptions(Order order, List<Pattern> masks, @Nullable BigDecimal tolerance) {
  public static final ComparisonOptions NONE = new ComparisonOptions(Order.EXACT, List.of(), null);

  public ComparisonOptions masking(Pattern another) {
    return new ComparisonOptions(
        order, Stream.concat(masks.stream(), Stream.of(another)).toList(), tolerance);
  }

  /** How much the order of lines matters. */
  public enum Order {
    EXACT,
    BY_KEY,
    ANY,
    CONCATENATED,
    ANYWHERE;

    /** Returns the name that users type. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
