package dev.partwise.check.rule;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.files.Glob;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks an {@code <everyLine>} rule: every line must match the pattern. */
record EveryLine(Glob path, Pattern pattern) implements LineRule {
  @Override
  public Reading start(String file, Breaches breaches) {
    Matcher matcher = pattern.matcher("");
    return line -> {
      if (!line.matches(matcher)) {
        breaches.add(line);
      }
    };
  }

  @Override
  public void report(Breaches breaches, List<Finding> findings) {
    if (breaches.any()) {
      String rule = "Every line of " + path + " must match " + pattern;
      String what =
          rule + " as a whole, but the pattern does not match " + breaches.count("line") + ".";
      findings.add(breaches.failure("every-line", what, null).ofRule(rule));
    }
  }
}
