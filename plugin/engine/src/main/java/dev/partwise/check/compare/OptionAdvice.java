package dev.partwise.check.compare;

import dev.partwise.check.compare.text.RawLineReader;
import dev.partwise.check.compare.text.Source;
import dev.partwise.job.ComparisonOptions;
import dev.partwise.protocol.wording.Raw;
import dev.partwise.protocol.wording.XmlText;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Suggests comparison options for {@code <expect>}, such as an order or a tolerance, that would
 * make two differing outputs match. It picks the strictest such options. To avoid hiding real bugs,
 * it never lets a line move to another file, or a number change in more than its last digits.
 */
final class OptionAdvice {
  /**
   * Outputs larger than this get no suggestion. Trying an option takes a full comparison, with the
   * text held in memory.
   */
  private static final long MOST_BYTES = 2 << 20;

  private static final Pattern MILLIS = Pattern.compile("\\b1\\d{12}\\b");
  private static final List<Pattern> TIMES_AND_IDS =
      List.of(
          Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}"),
          Pattern.compile("\\d{4}[-/]\\d\\d[-/]\\d\\d[T ]\\d\\d:\\d\\d(:\\d\\d(\\.\\d+)?)?"),
          Pattern.compile("\\w{3} \\w{3} \\d\\d \\d\\d:\\d\\d:\\d\\d \\S+ \\d{4}"),
          MILLIS);

  private final ComparisonOptions declared;
  private final OutputComparison sides;

  OptionAdvice(ComparisonOptions declared, OutputComparison sides) {
    this.declared = declared;
    this.sides = sides;
  }

  /**
   * Returns advice on which comparison options would make the two outputs match, or empty if none
   * would.
   *
   * @param onlyInOrder whether each file is already known to have the right lines, in another order
   */
  Optional<String> advice(boolean onlyInOrder) throws IOException {
    List<Source> wanted =
        sides.groups().stream().flatMap(group -> group.expected().stream()).toList();
    List<Source> found = sides.groups().stream().flatMap(group -> group.actual().stream()).toList();
    boolean joined = declared.order() == ComparisonOptions.Order.CONCATENATED;
    if (areLarge(wanted, found)) {
      return onlyInOrder && !joined
          ? Optional.of(wording(ComparisonOptions.Order.ANY, List.of(), null))
          : Optional.empty();
    }
    String expected = textOf(wanted);
    String actual = textOf(found);
    List<Pattern> masks = new ArrayList<>(TIMES_AND_IDS);
    masks.removeIf(mask -> onlyInOrder || !varies(mask, expected, actual));
    List<Pattern> allMasks = Stream.concat(declared.masks().stream(), masks.stream()).toList();
    String tolerance =
        declared.tolerance() == null && !onlyInOrder
            ? Rounding.tolerance(sides.groups(), allMasks, Rounding.OF_DOUBLES).orElse(null)
            : null;
    for (ComparisonOptions.Order order : orders()) {
      ComparisonOptions options =
          declared
              .in(order)
              .loosened(
                  allMasks, tolerance == null ? declared.tolerance() : new BigDecimal(tolerance));
      if ((order != declared.order() || !masks.isEmpty() || tolerance != null)
          && sides.agreeUnder(options)) {
        return Optional.of(wording(order, masks, tolerance));
      }
    }
    return Optional.empty();
  }

  private static boolean areLarge(List<Source> wanted, List<Source> found) {
    return Stream.concat(wanted.stream(), found.stream())
            .mapToLong(source -> source.file().bytes())
            .sum()
        > MOST_BYTES;
  }

  private List<ComparisonOptions.Order> orders() {
    return switch (declared.order()) {
      case EXACT ->
          List.of(
              ComparisonOptions.Order.EXACT,
              ComparisonOptions.Order.BY_KEY,
              ComparisonOptions.Order.ANY);
      case BY_KEY -> List.of(ComparisonOptions.Order.BY_KEY, ComparisonOptions.Order.ANY);
      default -> List.of(declared.order());
    };
  }

  private String wording(
      ComparisonOptions.Order order, List<Pattern> masks, @Nullable String tolerance) {
    List<String> what = new ArrayList<>();
    StringBuilder xml = new StringBuilder();
    if (order != declared.order()) {
      what.add(
          order == ComparisonOptions.Order.BY_KEY
              ? "the order of lines with the same key"
              : "the order of lines");
      xml.append("<order>").append(order.id()).append("</order>");
    }
    if (!masks.isEmpty()) {
      what.add("the changing time or id");
      xml.append(
          Stream.concat(declared.masks().stream(), masks.stream())
              .map(mask -> XmlText.element("mask", mask.pattern()))
              .collect(Collectors.joining("", "<masks>", "</masks>")));
    }
    if (tolerance != null) {
      what.add("the last digit of the numbers");
      xml.append(XmlText.element("tolerance", tolerance));
    }
    return "If "
        + String.join(" and ", what)
        + (what.size() == 1 ? " does" : " do")
        + " not matter, put "
        + xml
        + " in the job's <expect>.";
  }

  /**
   * Whether a pattern matches a value that varies between runs, such as a timestamp, and so is
   * worth masking. A value counts as varying if it is in the actual output but not in the expected
   * output. A 13-digit number only counts as a timestamp if it is within an hour of now.
   */
  private boolean varies(Pattern mask, String expected, String actual) {
    Set<String> fresh = matches(mask, withoutMasked(actual)).collect(Collectors.toSet());
    matches(mask, withoutMasked(expected)).forEach(fresh::remove);
    long now = System.currentTimeMillis();
    return !fresh.isEmpty()
        && (!mask.equals(MILLIS)
            || fresh.stream()
                .allMatch(
                    time -> Math.abs(now - Long.parseLong(time)) < Duration.ofHours(1).toMillis()));
  }

  private String withoutMasked(String text) {
    return text.lines()
        .map(
            line -> {
              String rest = line;
              for (Pattern mask : declared.masks()) {
                rest = mask.matcher(rest).replaceAll("");
              }
              return rest;
            })
        .collect(Collectors.joining("\n"));
  }

  private static Stream<String> matches(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(MatchResult::group);
  }

  private static String textOf(List<Source> files) throws IOException {
    StringBuilder text = new StringBuilder();
    try (RawLineReader lines = new RawLineReader(files)) {
      for (String line; (line = lines.next()) != null; ) {
        text.append(Raw.text(line)).append('\n');
      }
    }
    return text.toString();
  }
}
