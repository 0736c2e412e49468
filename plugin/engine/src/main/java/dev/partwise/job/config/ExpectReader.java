package dev.partwise.job.config;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.ComparisonOptions;
import dev.partwise.job.ComparisonOptions.Order;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.CounterRule;
import dev.partwise.job.Expect;
import dev.partwise.job.FileRule;
import dev.partwise.job.FileRule.KeyOrder;
import dev.partwise.job.OutputPaths;
import dev.partwise.job.Range;
import dev.partwise.protocol.files.Glob;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Reads an {@code <expect>} element. */
final class ExpectReader {
  private ExpectReader() {}

  /**
   * Reads the rules of {@code expect}. Any rule that it does not set is taken from {@code
   * inherited}, which is how a test case inherits from its job.
   */
  static Expect read(Element expect, Expect inherited) {
    expect.allowing(
        "files",
        "totalLines",
        "keysInOneFile",
        "counters",
        "order",
        "masks",
        "pathMasks",
        "ignore",
        "tolerance",
        "itemSeparator",
        "printed",
        "failure");
    Element files = child(expect, "files");
    Element keysInOneFile = child(expect, "keysInOneFile");
    Range totalLines = amount(child(expect, "totalLines"));
    List<CounterRule> counters = counters(expect);
    Pattern failure = optionalRegex(child(expect, "failure"));
    Pattern printed = optionalRegex(child(expect, "printed"));
    if (failure != null && (printed != null || totalLines != null || !counters.isEmpty())) {
      throw expect.error(
          "has <failure>, so its <totalLines>, <counters> or <printed> would never be checked. Remove either <failure> or those rules.");
    }
    return new Expect(
        files == null ? inherited.files() : fileRules(expect, files),
        totalLines == null ? inherited.totalLines() : totalLines,
        keysInOneFile == null ? inherited.keysInOneFile() : keysInOneFile.flag(),
        child(expect, "counters") == null ? inherited.counters() : counters,
        options(expect, inherited.options()),
        paths(expect, inherited.paths()),
        failure == null ? inherited.failure() : failure,
        printed == null ? inherited.printed() : printed);
  }

  private static List<FileRule> fileRules(Element expect, Element files) {
    List<FileRule> rules = new ArrayList<>();
    for (Element file : expect.list("files", "file")) {
      file.allowing("path", "count", "lines", "everyLine", "noLine", "someLine", "sorted");
      rules.add(
          new FileRule(
              glob(file.required("path")),
              requireNonNullElse(amount(child(file, "count")), Range.AT_LEAST_ONE),
              amount(child(file, "lines")),
              optionalRegex(child(file, "everyLine")),
              optionalRegex(child(file, "noLine")),
              optionalRegex(child(file, "someLine")),
              keyOrder(child(file, "sorted"))));
    }
    if (rules.isEmpty()) {
      throw files.error(
          "needs a <file>. To expect no output files at all, use <file><path>**</path><count>0</count></file>.");
    }
    return List.copyOf(rules);
  }

  private static List<CounterRule> counters(Element expect) {
    List<CounterRule> rules = new ArrayList<>();
    for (Element counter : expect.list("counters", "counter")) {
      Element job = child(counter.allowing("name", "value", "job"), "job");
      rules.add(
          new CounterRule(
              counter.required("name").text(),
              job == null ? null : job.text(),
              range(counter.required("value"))));
    }
    return List.copyOf(rules);
  }

  private static ComparisonOptions options(Element expect, ComparisonOptions inherited) {
    Element order = child(expect, "order");
    Element tolerance = child(expect, "tolerance");
    List<Pattern> masks = new ArrayList<>();
    for (Element mask : expect.list("masks", "mask")) {
      masks.add(regex(mask));
    }
    return new ComparisonOptions(
            order == null ? inherited.order() : order(order),
            child(expect, "masks") == null ? inherited.masks() : List.copyOf(masks),
            tolerance == null ? inherited.tolerance() : tolerance(tolerance))
        .withItems(
            expect
                .child("itemSeparator")
                .map(ExpectReader::separator)
                .orElse(inherited.itemSeparator()));
  }

  /**
   * Reads {@code <itemSeparator>}. Maven trims white space from values, so a tab is written as
   * {@code \t} and a space as {@code \s}.
   */
  private static String separator(Element element) {
    if (element.textOrEmpty().isEmpty()) {
      throw element.error(
          "is empty. Maven trims white space from values: write \\t for a tab, and \\s for a space.");
    }
    return element.text().replace("\\t", "\t").replace("\\s", " ");
  }

  private static OutputPaths paths(Element expect, OutputPaths inherited) {
    return new OutputPaths(
        child(expect, "ignore") == null
            ? inherited.ignored()
            : expect.list("ignore", "path").stream().map(ExpectReader::glob).toList(),
        child(expect, "pathMasks") == null
            ? inherited.masks()
            : expect.list("pathMasks", "mask").stream().map(ExpectReader::regex).toList());
  }

  private static Order order(Element element) {
    return switch (element.text().toLowerCase(Locale.ROOT)) {
      case "exact" -> Order.EXACT;
      case "any" -> Order.ANY;
      case "concatenated" -> Order.CONCATENATED;
      case "by-key" -> Order.BY_KEY;
      case "anywhere" -> Order.ANYWHERE;
      default -> throw mustBe(element, "exact, by-key, any, concatenated or anywhere");
    };
  }

  private static @Nullable KeyOrder keyOrder(@Nullable Element element) {
    if (element == null) {
      return null;
    }
    return switch (element.text().toLowerCase(Locale.ROOT)) {
      case "true" -> KeyOrder.BYTES;
      case "numeric" -> KeyOrder.NUMERIC;
      case "false" -> null;
      default -> throw mustBe(element, "true, numeric or false");
    };
  }

  private static BigDecimal tolerance(Element element) {
    if (!element.text().matches("(\\d+(\\.\\d+)?|\\.\\d+)([eE][-+]?\\d{1,2})?")) {
      throw mustBe(element, "a number that is not negative, such as 0.001 or 1e-9");
    }
    return new BigDecimal(element.text());
  }

  private static Glob glob(Element element) {
    String text = element.text();
    if (text.startsWith("/") || text.startsWith("./") || text.endsWith("/")) {
      throw mustBe(
          element, "a pattern for files, relative to the output folder, such as part-r-* or US/**");
    }
    if (text.equals("_SUCCESS") || text.endsWith("/_SUCCESS")) {
      throw element.error(
          "names _SUCCESS, which rules cannot match because Partwise always checks that file itself. Remove this path.");
    }
    try {
      return new Glob(text);
    } catch (IllegalArgumentException e) {
      throw element.error("\"" + text + "\" is not a glob: " + e.getMessage() + ".");
    }
  }

  /** Reads a range for a number of files or lines, which must not be negative. */
  private static @Nullable Range amount(@Nullable Element element) {
    if (element != null && element.text().contains("-")) {
      throw notARange(element);
    }
    return element == null ? null : range(element);
  }

  private static Range range(Element element) {
    try {
      return Range.parse(element.text());
    } catch (IllegalArgumentException e) {
      throw notARange(element);
    }
  }

  private static @Nullable Pattern optionalRegex(@Nullable Element element) {
    return element == null ? null : regex(element);
  }

  private static Pattern regex(Element element) {
    try {
      return Pattern.compile(element.text(), Pattern.DOTALL);
    } catch (PatternSyntaxException e) {
      throw element.error(
          "\"" + element.text() + "\" is not a regular expression: " + e.getDescription() + ".");
    }
  }

  private static @Nullable Element child(Element parent, String name) {
    return parent.child(name).orElse(null);
  }

  private static ConfigurationException notARange(Element element) {
    return mustBe(element, "a number or a range, such as 3, 1.., ..5 or 2..4");
  }

  private static ConfigurationException mustBe(Element element, String what) {
    return element.error("must be " + what + ", not \"" + element.text() + "\".");
  }
}
