package dev.partwise.check.rule;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.files.Glob;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks a {@code <noLine>} rule: no line may match the pattern. */
record NoLine(Glob path, Pattern pattern) implements LineRule {
  @Override
  public Reading start(String file, Breaches breaches) {
    Matcher matcher = pattern.matcher("");
    return line -> {
      if (line.matches(matcher)) {
        breaches.add(line);
      }
    };
  }

  @Override
  public void report(Breaches breaches, List<Finding> findings) {
    if (breaches.any()) {
      String rule = "No line of " + path + " may match " + pattern;
      findings.add(
          breaches
              .failure(
                  "no-line",
                  rule + ", but the pattern matches " + breaches.count("line") + ".",
                  null)
              .ofRule(rule));
    }
  }
}
