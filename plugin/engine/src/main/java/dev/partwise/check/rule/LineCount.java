package dev.partwise.check.rule;

import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.job.Range;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.files.Glob;
import dev.partwise.protocol.wording.Words;
import java.util.List;

/**
 * Checks a {@code <lines>} rule: the number of lines in each matching file must be in the given
 * range.
 */
final class LineCount {
  private LineCount() {}

  static void check(Glob path, Range lines, List<ScannedFile> matching, List<Finding> findings) {
    Breaches breaches = new Breaches();
    for (ScannedFile file : matching) {
      if (file.text() != null && !lines.contains(file.text().lines())) {
        breaches.add(file.name() + " has " + Words.count(file.text().lines(), "line"));
      }
    }
    if (breaches.any()) {
      String rule = "The number of lines in " + path + " must be " + lines;
      String what = rule + ", but this rule is broken by " + breaches.count("file") + ".";
      findings.add(breaches.failure("lines", what, null).ofRule(rule));
    }
  }
}
