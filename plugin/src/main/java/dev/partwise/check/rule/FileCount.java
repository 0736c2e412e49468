package dev.partwise.check.rule;

import dev.partwise.check.text.ScannedFile;
import dev.partwise.files.Glob;
import dev.partwise.model.Finding;
import dev.partwise.model.Range;
import java.util.List;

/** {@code <count>}: so many files match a path. */
final class FileCount {
  private FileCount() {}

  static void check(Glob path, Range count, List<ScannedFile> matching, List<Finding> findings) {
    if (!count.contains(matching.size())) {
      Breaches names = new Breaches();
      matching.forEach(file -> names.add(file.name()));
      String what = "The output has " + names.count("file") + " matching " + path;
      findings.add(names.failure("file-count", what + ", but must have " + count + ".", null));
    }
  }
}
