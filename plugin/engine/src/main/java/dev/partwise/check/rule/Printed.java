package dev.partwise.check.rule;

import dev.partwise.check.compare.text.RawLineReader;
import dev.partwise.check.compare.text.Source;
import dev.partwise.check.compare.text.TextFile;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.wording.Raw;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Checks a {@code <printed>} rule: at least one line that the driver printed must match the
 * pattern.
 */
public final class Printed {
  private static final int SHOWN = 5;

  private Printed() {}

  public static void check(Pattern pattern, JobPlan plan, Outcome outcome, List<Finding> findings)
      throws IOException {
    Path file = plan.folder().resolve(RunFiles.PRINTED);
    TextFile text = Files.exists(file) ? TextFile.scan(file) : null;
    if (text != null && text.overlong()) {
      findings.add(
          Finding.failure(
              "printed",
              "The text that the driver printed "
                  + TextFile.OVERLONG
                  + ", so the <printed> rule cannot be checked.",
              List.of(),
              null));
    } else if (matching(pattern, plan, 1).isEmpty()) {
      List<String> last = outcome.printed();
      findings.add(
          Finding.failure(
              "printed",
              "No line that the driver printed matches " + pattern + ".",
              last.stream()
                  .skip(Math.max(0, last.size() - SHOWN))
                  .<Detail>map(line -> new Detail.Line("", line))
                  .toList(),
              "The pattern must match a whole line. Lines that the driver's own code logs count too, but Hadoop's log and lines that tasks print do not."));
    }
  }

  /**
   * Returns the first lines that the driver printed and that match the pattern, up to {@code most}
   * lines.
   */
  public static List<String> matching(Pattern pattern, JobPlan plan, long most) throws IOException {
    Path file = plan.folder().resolve(RunFiles.PRINTED);
    List<String> found = new ArrayList<>();
    TextFile text = Files.exists(file) ? TextFile.scan(file) : null;
    try (RawLineReader lines =
        new RawLineReader(
            text == null || text.overlong() ? List.of() : List.of(Source.ofText(text)))) {
      for (String line; found.size() < most && (line = lines.next()) != null; ) {
        if (pattern.matcher(Raw.text(line)).matches()) {
          found.add(Raw.text(line));
        }
      }
    }
    return found;
  }
}
