package dev.partwise.check.compare.lines;

import dev.partwise.job.ComparisonOptions;
import dev.partwise.protocol.HiddenValues;
import dev.partwise.protocol.wording.Raw;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An output line, prepared for comparison by removing the text that the job's masks (regular
 * expressions) match. A line that was decoded from a binary record may end with {@link
 * HiddenValues}: fields that the record's text omits or rounds.
 *
 * @param main the record's text, followed by the fields that the text omits
 * @param restated the exact values of the fields that the text shows in another form, such as a
 *     rounded number
 * @param wasMasked whether one of the job's masks matched in {@code main}
 */
record MaskedLine(String main, List<String> restated, boolean wasMasked) {
  private static final Items RESTATED_LIST = new Items(",");

  /**
   * Removes the text that the job's masks match from a line. Users write masks for a record's text,
   * so any field values that are appended to that text are masked separately.
   */
  static MaskedLine of(String line, ComparisonOptions options, @Nullable Items items) {
    String shown = withoutFolders(HiddenValues.stripFrom(line), options);
    String maskedShown = withoutMasks(shown, options.masks(), true);
    boolean wasMasked = maskedShown.length() < shown.length();
    List<String> hidden = new ArrayList<>();
    List<String> restated = new ArrayList<>();
    for (String value : HiddenValues.in(line)) {
      String whole = withoutFolders(value, options);
      String rest = withoutMasks(whole, options.masks(), false);
      boolean isRestated = value.startsWith(HiddenValues.RESTATED);
      wasMasked |= !isRestated && rest.length() < whole.length();
      if (!rest.isEmpty()) {
        // The items of a list in an appended field value are always separated by commas. So
        // split that list at commas, and not at the job's <itemSeparator>.
        (isRestated ? restated : hidden)
            .add(
                items != null && isRestated && rest.endsWith("]")
                    ? RESTATED_LIST.sortedIn(rest)
                    : rest);
      }
    }
    return new MaskedLine(
        HiddenValues.append(items == null ? maskedShown : items.sortedIn(maskedShown), hidden),
        restated,
        wasMasked);
  }

  String whole() {
    return restated.isEmpty() ? main : main + "\t" + String.join("\t", restated);
  }

  private static String withoutFolders(String raw, ComparisonOptions options) {
    return options.movedFolders() == null
        ? raw
        : options.movedFolders().matcher(raw).replaceAll("");
  }

  private static String withoutMasks(String raw, List<Pattern> masks, boolean isLine) {
    if (masks.isEmpty()) {
      return raw;
    }
    String text = Raw.text(raw);
    for (Pattern mask : masks) {
      text = isLine ? mask.matcher(text).replaceAll("") : withoutMatchesInside(mask, text);
    }
    return Raw.of(text);
  }

  /**
   * Removes every match of a pattern from a single field value. The anchors {@code ^} and {@code $}
   * never match here, because the user wrote them for a whole line.
   */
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
