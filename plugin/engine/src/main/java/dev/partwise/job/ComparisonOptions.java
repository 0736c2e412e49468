package dev.partwise.job;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How far two outputs may differ and still count as the same.
 *
 * @param masks what is blanked in every line first
 * @param tolerance by how much numbers may differ, or null if they are text like the rest
 * @param itemSeparator what stands between the items of a line that may come in any order, or null
 * @param movedFolders matches the folders that the plugin names differently in the two runs. Unlike
 *     a mask, it forgives nothing else in its line.
 */
public record ComparisonOptions(
    Order order,
    List<Pattern> masks,
    @Nullable BigDecimal tolerance,
    @Nullable String itemSeparator,
    @Nullable Pattern movedFolders) {
  public static final ComparisonOptions NONE = new ComparisonOptions(Order.EXACT, List.of(), null);

  public ComparisonOptions(Order order, List<Pattern> masks, @Nullable BigDecimal tolerance) {
    this(order, masks, tolerance, null, null);
  }

  public ComparisonOptions in(Order another) {
    return new ComparisonOptions(another, masks, tolerance, itemSeparator, movedFolders);
  }

  public ComparisonOptions loosened(List<Pattern> otherMasks, @Nullable BigDecimal otherTolerance) {
    return new ComparisonOptions(order, otherMasks, otherTolerance, itemSeparator, movedFolders);
  }

  public ComparisonOptions withItems(@Nullable String separator) {
    return new ComparisonOptions(order, masks, tolerance, separator, movedFolders);
  }

  public ComparisonOptions ignoring(Pattern folders) {
    return new ComparisonOptions(order, masks, tolerance, itemSeparator, folders);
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
