package dev.partwise.check.rule;

import dev.partwise.check.Finding;
import dev.partwise.job.Glob;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code <noLine>}: none of the lines matches. */
final class NoLine implements LineRule {
  private final Glob path;
  private final Matcher matcher;
  private final Breaches breaches = new Breaches();

  NoLine(Glob path, Pattern pattern) {
    this.path = path;
    this.matcher = pattern.matcher("");
  }

  @Override
  public void accept(Line line) {
    if (line.matches(matcher)) {
      breaches.add(line);
    }
  }

  @Override
  public void report(List<Finding> findings) {
    if (breaches.any()) {
      String rule = "No line of " + path + " may match " + matcher.pattern();
      findings.add(
          breaches.failure("no-line", rule + ", found " + breaches.count("line") + ".", null));
    }
  }
}
