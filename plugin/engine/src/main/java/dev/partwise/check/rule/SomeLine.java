package dev.partwise.check.rule;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.files.Glob;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Checks a {@code <someLine>} rule: each file must have at least one line that matches the pattern.
 */
record SomeLine(Glob path, Pattern pattern) implements LineRule {
  @Override
  public Reading start(String file, Breaches breaches) {
    Matcher matcher = pattern.matcher("");
    return new Reading() {
      private boolean seen;

      @Override
      public void accept(OutputLine line) {
        seen = seen || line.matches(matcher);
      }

      @Override
      public void end() {
        if (!seen) {
          breaches.add(file);
        }
      }
    };
  }

  @Override
  public void report(Breaches breaches, List<Finding> findings) {
    if (breaches.any()) {
      String rule = "Some line of " + path + " must match " + pattern;
      String what = rule + " as a whole, but no line matches in " + breaches.count("file") + ".";
      findings.add(breaches.failure("some-line", what, null).ofRule(rule));
    }
  }
}
