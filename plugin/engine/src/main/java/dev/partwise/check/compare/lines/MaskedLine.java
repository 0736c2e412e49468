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
 * A line from which the text that the masks match has been removed. Hidden values are the parts of
 * a binary record that its text does not show exactly; see {@link HiddenValues}.
 *
 * @param main the visible text of the line, followed by the hidden values that are not restated
 * @param restated the hidden values that the visible text also shows in another form, such as a
 *     rounded number
 * @param wasMasked whether one of the job's masks matched in {@code main}
 */
record MaskedLine(String main, List<String> restated, boolean wasMasked) {
  private static final Items RESTATED_LIST = new Items(",");

  /**
   * Applies the masks to a line. Users write masks for the visible text, so that text and each
   * hidden value are masked separately.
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
        // A restated list always uses commas, whichever separator the visible text uses.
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
   * Removes the matches of a mask from a hidden value. The anchors {@code ^} and {@code $} do not
   * match, because the value is not a whole line.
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
