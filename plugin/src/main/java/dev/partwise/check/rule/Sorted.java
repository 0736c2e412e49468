package dev.partwise.check.rule;

import dev.partwise.check.Finding;
import dev.partwise.check.text.Raw;
import dev.partwise.job.FileRule.KeyOrder;
import dev.partwise.job.Glob;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code <sorted>}: within each file, no key is smaller than the one before it. */
final class Sorted implements LineRule {
  private final Glob path;
  private final KeyOrder order;
  private final Matcher number =
      Pattern.compile("[-+]?(\\d{1,400}(\\.\\d{0,400})?|\\.\\d{1,400})([eE][-+]?\\d{1,4})?")
          .matcher("");
  private final Breaches breaches = new Breaches();
  private @Nullable String previous;

  Sorted(Glob path, KeyOrder order) {
    this.path = path;
    this.order = order;
  }

  @Override
  public void accept(Line line) {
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

  @Override
  public void endOfFile(String name) {
    previous = null;
  }

  @Override
  public void report(List<Finding> findings) {
    if (breaches.any()) {
      String how = order == KeyOrder.NUMERIC ? "as numbers" : "by their bytes";
      String rule = "The keys of " + path + " must ascend " + how;
      String what = rule + ", which fails at " + breaches.count("line") + ".";
      findings.add(breaches.failure("sorted", what, null));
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
