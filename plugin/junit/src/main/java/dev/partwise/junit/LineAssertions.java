package dev.partwise.junit;

import dev.partwise.report.SafeText;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.opentest4j.AssertionFailedError;

/** Compares lists of lines, and reports where they differ with every tab and space made visible. */
final class LineAssertions {
  private static final int SHOWN = 10;

  private LineAssertions() {}

  static void assertSame(String what, List<String> expected, List<String> actual) {
    int first = Arrays.mismatch(expected.toArray(), actual.toArray());
    if (first >= 0) {
      boolean onlyOrder = sorted(expected).equals(sorted(actual));
      throw new AssertionFailedError(
          "%s %s, first at line %d.%n  expected: %s%n  actual:   %s%s"
              .formatted(
                  what,
                  onlyOrder ? "are in another order" : "differ",
                  first + 1,
                  lineAt(expected, first),
                  lineAt(actual, first),
                  onlyOrder ? "" : changes(expected, actual)),
          textOf(expected),
          textOf(actual));
    }
  }

  static void assertSameInAnyOrder(String what, List<String> expected, List<String> actual) {
    if (!sorted(expected).equals(sorted(actual))) {
      throw new AssertionFailedError(
          what + " differ." + changes(expected, actual),
          textOf(sorted(expected)),
          textOf(sorted(actual)));
    }
  }

  private static String changes(List<String> expected, List<String> actual) {
    return listed("missing", without(expected, actual))
        + listed("not expected", without(actual, expected));
  }

  private static List<String> without(List<String> lines, List<String> others) {
    Map<String, Integer> left = new HashMap<>();
    others.forEach(line -> left.merge(line, 1, Integer::sum));
    return lines.stream().filter(line -> left.merge(line, -1, Integer::sum) < 0).toList();
  }

  private static String listed(String heading, List<String> lines) {
    return lines.isEmpty()
        ? ""
        : "%n  %d %s:".formatted(lines.size(), heading)
            + lines.stream()
                .limit(SHOWN)
                .map(line -> System.lineSeparator() + "    " + visible(line))
                .collect(Collectors.joining());
  }

  private static String lineAt(List<String> lines, int index) {
    return index < lines.size() ? visible(lines.get(index)) : "no further line";
  }

  /**
   * Quotes a line and escapes its special characters, because a test runner's console may support
   * only ASCII.
   */
  private static String visible(String line) {
    return '"' + SafeText.line(line, false) + '"';
  }

  private static List<String> sorted(List<String> lines) {
    return lines.stream().sorted().toList();
  }

  private static String textOf(List<String> lines) {
    return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
  }
}
