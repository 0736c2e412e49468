package dev.partwise.check.compare;

import dev.partwise.check.sort.Entry;
import dev.partwise.check.text.Raw;
import dev.partwise.model.ComparisonOptions;
import dev.partwise.model.HiddenValues;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides when two raw lines count as the same, given the masks and the tolerance. */
final class LineEquality {
  private final List<Pattern> masks;
  private final @Nullable Tolerance tolerance;

  LineEquality(ComparisonOptions options) {
    this.masks = options.masks();
    this.tolerance = options.tolerance() == null ? null : new Tolerance(options.tolerance());
  }

  @Nullable Tolerance tolerance() {
    return tolerance;
  }

  boolean alike(String first, String second) {
    if (first.equals(second)) {
      return true;
    }
    String a = masked(first);
    String b = masked(second);
    return a.equals(b) || (tolerance != null && tolerance.alike(a, b));
  }

  boolean alikeInKey(String first, String second, boolean json) {
    String a = Raw.key(masked(first), json);
    String b = Raw.key(masked(second), json);
    return a.equals(b) || (tolerance != null && tolerance.alike(a, b));
  }

  boolean alike(Entry first, Entry second) {
    return tolerance == null
        ? first.key().equals(second.key())
        : alike(first.line(), second.line());
  }

  /** Returns the place in the first line, once masked, at which they stop being alike, or -1. */
  int firstDifference(String first, String second) {
    return tolerance == null
        ? Raw.mismatch(masked(first), masked(second))
        : tolerance.firstDifference(masked(first), masked(second));
  }

  /**
   * Returns a line as text. Of a long one, it is the part where it differs from its counterpart.
   */
  String excerpt(String line, String counterpart) {
    return Raw.isLong(line)
        ? Raw.excerpt(masked(line), firstDifference(line, counterpart))
        : Raw.excerpt(line);
  }

  /** Returns a key that sorts lines that are alike next to each other. */
  String sortKey(String line) {
    return tolerance == null ? Raw.fingerprint(masked(line)) : tolerance.sortKey(masked(line));
  }

  /**
   * Masks and the tolerance are written for what a line shows, so that and its hidden values are
   * taken apart.
   */
  String masked(String line) {
    if (masks.isEmpty() && tolerance == null) {
      return line;
    }
    String shown = HiddenValues.stripFrom(line);
    List<String> hidden = new ArrayList<>();
    for (String value : HiddenValues.in(line)) {
      String rest =
          value.startsWith(HiddenValues.RESTATED) ? restated(value) : withoutMasks(value, false);
      if (!rest.isEmpty()) {
        hidden.add(rest);
      }
    }
    return HiddenValues.append(withoutMasks(shown, true), hidden);
  }

  /**
   * It may be just what a mask covers, and a number in it may have another unit than the line's.
   */
  private String restated(String value) {
    return masks.isEmpty() ? Tolerance.withoutNumbers(value).replaceFirst("^[^=]*=0$", "") : "";
  }

  private String withoutMasks(String raw, boolean isLine) {
    if (masks.isEmpty()) {
      return raw;
    }
    String text = Raw.text(raw);
    for (Pattern mask : masks) {
      text = isLine ? mask.matcher(text).replaceAll("") : withoutMatchesInside(mask, text);
    }
    return Raw.of(text);
  }

  /** A mask for the start or the end of a line does not match here. */
  private static String withoutMatchesInside(Pattern mask, String text) {
    Matcher matcher =
        mask.matcher(" " + text + " ").region(1, text.length() + 1).useAnchoringBounds(false);
    StringBuilder rest = new StringBuilder();
    while (matcher.find()) {
      matcher.appendReplacement(rest, "");
    }
    return matcher.appendTail(rest).substring(1, rest.length() - 1);
  }
}
