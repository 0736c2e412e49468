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

  /** The result of comparing two lines. */
  enum Match {
    DIFFERENT,
    ALIKE,
    /**
     * The text of the lines matches, but an exact value stored after the text differs, such as the
     * unrounded form of a number. This is accepted, because the user's mask or tolerance applied to
     * the text and was probably meant for that value too.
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
    // The lines differ only in an exact value stored after the text. That value may use
    // another unit than the text, such as cents for dollars, so the tolerance cannot be
    // applied to it. Accept the difference if a mask or the tolerance applied to the text.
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
   * masks, only the part of the key before its first line feed is the same for matching lines.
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
   * Returns the part of a line that must match. This excludes the text that the job's masks match,
   * and any stored exact value that only repeats the text, such as an unrounded number.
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
   * string for comparison. A number is only stored there if the text rounds it. So a number is
   * skipped if the other line has it in its text instead.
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
