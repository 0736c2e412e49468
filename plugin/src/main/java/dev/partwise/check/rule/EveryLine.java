package dev.partwise.check.rule;

import dev.partwise.check.Finding;
import dev.partwise.job.Glob;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code <everyLine>}: all lines match. */
final class EveryLine implements LineRule {
  private final Glob path;
  private final Matcher matcher;
  private final Breaches breaches = new Breaches();

  EveryLine(Glob path, Pattern pattern) {
    this.path = path;
    this.matcher = pattern.matcher("");
  }

  @Override
  public void accept(Line line) {
    if (!line.matches(matcher)) {
      breaches.add(line);
    }
  }

  @Override
  public void report(List<Finding> findings) {
    if (breaches.any()) {
      String rule = "Every line of " + path + " must match " + matcher.pattern();
      String what = rule + " as a whole, which fails for " + breaches.count("line") + ".";
      findings.add(breaches.failure("every-line", what, null));
    }
  }
}
