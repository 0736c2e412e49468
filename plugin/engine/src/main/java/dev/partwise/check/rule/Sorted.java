package dev.partwise.check.rule;

import dev.partwise.job.FileRule.KeyOrder;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.files.Glob;
import dev.partwise.protocol.wording.Raw;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Checks a {@code <sorted>} rule: within each file, no key may be smaller than the key before it.
 */
record Sorted(Glob path, KeyOrder order) implements LineRule {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d{1,400}(\\.\\d{0,400})?|\\.\\d{1,400})([eE][-+]?\\d{1,4})?");

  @Override
  public Reading start(String file, Breaches breaches) {
    Matcher number = NUMBER.matcher("");
    return new Reading() {
      private @Nullable String previous;

      @Override
      public void accept(OutputLine line) {
        String key = line.key();
        if (order == KeyOrder.NUMERIC && !number.reset(key).matches()) {
          breaches.add(line.place() + "  " + quoted(key) + " is not a number");
          return;
        }
        if (previous != null && compare(previous, key) > 0) {
          breaches.add(line.place() + "  " + quoted(key) + " comes after " + quoted(previous));
        }
        previous = key;
      }
    };
  }

  @Override
  public void report(Breaches breaches, List<Finding> findings) {
    if (breaches.any()) {
      String how = order == KeyOrder.NUMERIC ? "as numbers" : "by their bytes";
      String rule = "The keys of " + path + " must ascend " + how;
      String what = rule + ", but this rule is broken by " + breaches.count("line") + ".";
      findings.add(breaches.failure("sorted", what, null).ofRule(rule));
    }
  }

  private int compare(String first, String second) {
    return order == KeyOrder.NUMERIC
        ? new BigDecimal(first).compareTo(new BigDecimal(second))
        : first.compareTo(second);
  }

  private static String quoted(String key) {
    return "\"" + Raw.excerpt(key) + "\"";
  }
}
