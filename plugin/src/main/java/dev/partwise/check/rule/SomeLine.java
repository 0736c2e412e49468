package dev.partwise.check.rule;

import dev.partwise.check.Finding;
import dev.partwise.job.Glob;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code <someLine>}: each file has a line that matches. */
final class SomeLine implements LineRule {
  private final Glob path;
  private final Matcher matcher;
  private final Breaches breaches = new Breaches();
  private boolean seen;

  SomeLine(Glob path, Pattern pattern) {
    this.path = path;
    this.matcher = pattern.matcher("");
  }

  @Override
  public void accept(Line line) {
    seen = seen || line.matches(matcher);
  }

  @Override
  public void endOfFile(String name) {
    if (!seen) {
      breaches.add(name);
    }
    seen = false;
  }

  @Override
  public void report(List<Finding> findings) {
    if (breaches.any()) {
      String rule = "Some line of " + path + " must match " + matcher.pattern();
      String what = rule + " as a whole, but none does in " + breaches.count("file") + ".";
      findings.add(breaches.failure("some-line", what, null));
    }
  }
}
