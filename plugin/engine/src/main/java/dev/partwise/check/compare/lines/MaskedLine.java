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
 * A raw line without what the masks match.
 *
 * @param main what the line shows, with the hidden values that are not restated
 * @param restated the hidden values that the line also shows in another form
 * @param wasMasked whether one of the job's masks matched in {@code main}
 */
record MaskedLine(String main, List<String> restated, boolean wasMasked) {
  private static final Items RESTATED_LIST = new Items(",");

  /** Masks are written for what a line shows, so each hidden value is masked by itself. */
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
        // A list that the line shows is restated with commas.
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
