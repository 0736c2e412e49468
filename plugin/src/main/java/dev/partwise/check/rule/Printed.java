package dev.partwise.check.rule;

import dev.partwise.check.text.Lines;
import dev.partwise.check.text.Raw;
import dev.partwise.check.text.Source;
import dev.partwise.check.text.TextFile;
import dev.partwise.model.Detail;
import dev.partwise.model.Finding;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code <printed>}: some line that the driver has printed matches. */
public final class Printed {
  private static final int SHOWN = 5;

  private Printed() {}

  public static void check(Pattern pattern, JobPlan plan, Outcome outcome, List<Finding> findings)
      throws IOException {
    Path file = plan.folder().resolve(JobPlan.PRINTED);
    TextFile text = Files.exists(file) ? TextFile.scan(file) : null;
    if (text != null && text.overlong()) {
      findings.add(
          Finding.failure(
              "printed",
              "What the driver printed " + TextFile.OVERLONG + ", and cannot be checked.",
              List.of(),
              null));
    } else if (text == null || !matches(pattern, text)) {
      List<String> last = outcome.printed();
      findings.add(
          Finding.failure(
              "printed",
              "No line that the driver printed matches " + pattern + ".",
              last.stream()
                  .skip(Math.max(0, last.size() - SHOWN))
                  .<Detail>map(line -> new Detail.Line("", line))
                  .toList(),
              "The whole line must match. What tasks print, and Hadoop's log, do not count."));
    }
  }

  private static boolean matches(Pattern pattern, TextFile text) throws IOException {
    Matcher matcher = pattern.matcher("");
    try (Lines lines = new Lines(List.of(Source.ofText(text)))) {
      for (String line; (line = lines.next()) != null; ) {
        if (matcher.reset(Raw.text(line)).matches()) {
          return true;
        }
      }
    }
    return false;
  }
}
