package dev.partwise.job;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which two outputs may differ and still count as the same.
 *
 * @param masks patterns for text that is removed from every line before the comparison
 * @param tolerance by how much numbers may differ, or null to compare numbers as text
 * @param itemSeparator the separator between items that may come in any order within a line, or
 *     null
 * @param movedFolders matches the names of working folders that differ between the two runs. These
 *     names are ignored where a record contains a path.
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

    /** Returns the name as it is written in the POM, such as {@code by-key}. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
