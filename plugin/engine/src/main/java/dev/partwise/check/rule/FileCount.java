package dev.partwise.check.rule;

import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.job.Range;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.files.Glob;
import java.util.List;

/**
 * Checks a {@code <count>} rule: the number of files that match a path must be in the given range.
 */
final class FileCount {
  private FileCount() {}

  static void check(Glob path, Range count, List<ScannedFile> matching, List<Finding> findings) {
    if (!count.contains(matching.size())) {
      Breaches names = new Breaches();
      matching.forEach(file -> names.add(file.name()));
      String what = "The output has " + names.count("file") + " matching " + path;
      findings.add(
          names
              .failure("file-count", what + ", but must have " + count + ".", null)
              .ofRule(path.toString()));
    }
  }
}
