package dev.partwise.check.compare;

import dev.partwise.check.sort.Entry;
import dev.partwise.check.text.Raw;
import dev.partwise.model.ComparisonOptions;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides when two raw lines count as the same, given the masks and the tolerance. */
final class Likeness {
  private final List<Pattern> masks;
  private final @Nullable Tolerance tolerance;

  Likeness(ComparisonOptions options) {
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

  String masked(String line) {
    if (masks.isEmpty()) {
      return line;
    }
    String text = Raw.text(line);
    for (Pattern mask : masks) {
      text = mask.matcher(text).replaceAll("");
    }
    return Raw.of(text);
  }
}
