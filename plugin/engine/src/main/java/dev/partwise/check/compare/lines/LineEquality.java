package dev.partwise.check.compare.lines;

import dev.partwise.check.compare.sort.Entry;
import dev.partwise.job.ComparisonOptions;
import dev.partwise.protocol.wording.Raw;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether two output lines match. Text that matches one of the job's masks (regular
 * expressions) is ignored, and numbers may differ by the job's tolerance.
 */
final class LineEquality {
  private static final Pattern ONE_NUMBER = Pattern.compile("[^=]*=0");

  private final ComparisonOptions options;
  private final @Nullable Tolerance tolerance;
  private final @Nullable Items items;

  /** The result of comparing two lines of output. */
  enum Match {
    DIFFERENT,
    ALIKE,
    /**
     * The text of the lines matches, but an exact value appended to the text differs, such as the
     * unrounded form of a number. The lines count as equal. The user's mask or tolerance covers the
     * text, and was probably meant to cover the appended value too.
     */
    ALIKE_BUT_FOR_RESTATED_VALUES
  }

  LineEquality(ComparisonOptions options) {
    this.options = options;
    this.items = options.itemSeparator() == null ? null : new Items(options.itemSeparator());
    this.tolerance = options.tolerance() == null ? null : new Tolerance(options.tolerance());
  }

  @Nullable Tolerance tolerance() {
    return tolerance;
  }

  /**
   * Whether the job has a tolerance or masks. If so, two lines can match although their {@link
   * #sortKey}s differ.
   */
  boolean isLoose() {
    return tolerance != null || !options.masks().isEmpty();
  }

  boolean alike(String first, String second) {
    return match(first, second) != Match.DIFFERENT;
  }

  Match match(String first, String second) {
    if (first.equals(second)) {
      return Match.ALIKE;
    }
    if (isExact()) {
      return Match.DIFFERENT;
    }
    MaskedLine a = MaskedLine.of(first, options, items);
    MaskedLine b = MaskedLine.of(second, options, items);
    if (!isClose(a.main(), b.main())) {
      return Match.DIFFERENT;
    }
    if (isClose(restatedBeside(a, b), restatedBeside(b, a))) {
      return Match.ALIKE;
    }
    // The lines differ only in an exact value that is appended to the record's text. The
    // tolerance cannot be applied to that value, because its unit may differ from the
    // text's, such as cents instead of dollars. So accept the difference if the text itself
    // was masked or compared with the tolerance.
    boolean forgiven =
        a.wasMasked()
            || b.wasMasked()
            || (!a.main().equals(b.main()) && withoutNumbers(a).equals(withoutNumbers(b)));
    return forgiven ? Match.ALIKE_BUT_FOR_RESTATED_VALUES : Match.DIFFERENT;
  }

  boolean alikeInKey(String first, String second, boolean json) {
    return isClose(Raw.key(masked(first), json), Raw.key(masked(second), json));
  }

  boolean alike(Entry first, Entry second) {
    return isLoose() ? alike(first.line(), second.line()) : first.key().equals(second.key());
  }

  /**
   * Returns the index in the first line, after masking, at which the two lines first differ, or -1
   * if they match.
   */
  int firstDifference(String first, String second) {
    return tolerance == null
        ? Raw.mismatch(whole(first), whole(second))
        : tolerance.firstDifference(whole(first), whole(second));
  }

  /**
   * Returns a line as text for a diff. A long line is cut to the part where it differs from its
   * counterpart.
   */
  String excerpt(String line, String counterpart) {
    return Raw.isLong(line)
        ? Raw.excerpt(whole(line), firstDifference(line, counterpart))
        : Raw.excerpt(line);
  }

  /**
   * Returns a key that sorts matching lines next to each other. If the job has a tolerance or
   * masks, matching lines may have different keys. Their keys are then equal only up to the first
   * line feed.
   */
  String sortKey(String line) {
    if (!isLoose()) {
      return Raw.fingerprint(whole(line));
    }
    MaskedLine masked = MaskedLine.of(line, options, items);
    return (tolerance == null
            ? Raw.fingerprint(masked.main()) + "\n"
            : tolerance.sortKey(masked.main()))
        + Raw.fingerprint(String.join("\t", masked.restated()));
  }

  /**
   * Returns the part of a line that must match. Text that matches one of the job's masks is left
   * out. So are the exact forms of values that the text already shows, such as the unrounded form
   * of a number.
   */
  String masked(String line) {
    return isExact() ? line : MaskedLine.of(line, options, items).main();
  }

  private String whole(String line) {
    return isExact() ? line : MaskedLine.of(line, options, items).whole();
  }

  private boolean isExact() {
    return !isLoose() && options.movedFolders() == null && items == null;
  }

  private boolean isClose(String first, String second) {
    return first.equals(second) || (tolerance != null && tolerance.alike(first, second));
  }

  /**
   * Joins the exact values that are stored after a line's text, such as unrounded numbers, into one
   * string for comparison. A number is stored there only if the text rounds it. So {@code other}
   * may show the same number in its text and store nothing. Such a number is left out of the
   * result.
   */
  private String restatedBeside(MaskedLine line, MaskedLine other) {
    List<String> values = new ArrayList<>();
    for (String value : line.restated()) {
      String name = value.substring(0, value.indexOf('=') + 1);
      boolean shownInFull =
          tolerance != null
              && other.restated().stream().noneMatch(each -> each.startsWith(name))
              && tolerance.isCloseToANumberIn(other.main(), value.substring(name.length()));
      if (!shownInFull) {
        values.add(value);
      }
    }
    return String.join("\t", values);
  }

  private static List<String> withoutNumbers(MaskedLine line) {
    return line.restated().stream()
        .map(Tolerance::withoutNumbers)
        .filter(ONE_NUMBER.asMatchPredicate().negate())
        .toList();
  }
}
