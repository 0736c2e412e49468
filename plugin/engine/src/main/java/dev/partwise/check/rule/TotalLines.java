package dev.partwise.check.rule;

import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.job.Range;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.wording.Words;
import java.util.List;

/**
 * Checks a {@code <totalLines>} rule: the number of lines in the whole output must be in the given
 * range.
 */
final class TotalLines {
  private TotalLines() {}

  static void check(Range lines, List<ScannedFile> files, List<Finding> findings) {
    long total = 0;
    for (ScannedFile file : files) {
      if (file.text() == null) {
        return; // This file could not be read, so the total number of lines is unknown. Skipping
        // the
        // rule is safe, because UnreadableFiles fails the job.
      }
      total += file.text().lines();
    }
    if (!lines.contains(total)) {
      String what = "The output has " + Words.count(total, "line") + ", but must have " + lines;
      findings.add(Finding.failure("total-lines", what + ".", List.of(), null));
    }
  }
}
