package dev.partwise.check.rule;

import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.compare.text.TextFile;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.OutputFile.Content;
import java.util.List;

/**
 * Fails a job whose output has a file that cannot be read, because the other checks would silently
 * skip that file.
 */
final class UnreadableFiles {
  private final Breaches breaches = new Breaches();

  UnreadableFiles(List<ScannedFile> files, boolean contentNeeded) {
    for (ScannedFile file : files) {
      if (file.file().content() instanceof Content.Unreadable unreadable) {
        breaches.add(file.name() + ": " + unreadable.cause());
      } else if (contentNeeded && file.text() == null) {
        breaches.add(file.name() + " was not fetched from the cluster");
      }
    }
  }

  void overlong(String name) {
    breaches.add(
        name + " " + TextFile.OVERLONG + ", which is the limit for rules that check lines");
  }

  void report(List<Finding> findings) {
    if (breaches.any()) {
      String what = breaches.count("file") + " of the output cannot be read.";
      findings.add(breaches.failure("unreadable-file", what, null));
    }
  }
}
