package dev.partwise.check.rule;

import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.job.FileRule;
import dev.partwise.protocol.Finding;
import java.util.List;

/** Checks that every output file matches at least one {@code <path>} in {@code <files>}. */
final class UnlistedFiles {
  private UnlistedFiles() {}

  static void check(List<FileRule> rules, List<ScannedFile> files, List<Finding> findings) {
    Breaches breaches = new Breaches();
    for (ScannedFile file : files) {
      boolean listed = rules.isEmpty();
      for (FileRule rule : rules) {
        listed = listed || rule.path().matches(file.name());
      }
      if (!listed) {
        breaches.add(file.name());
      }
    }
    if (breaches.any()) {
      findings.add(
          breaches.failure(
              "unlisted-file",
              "The output has " + breaches.count("file") + " that no <path> in <files> matches.",
              "If the job is meant to write these files, add a <file> rule for them. In a <path>, only ** matches files in subfolders."));
    }
  }
}
