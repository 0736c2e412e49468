package dev.partwise.goal.shrink;

import dev.partwise.check.Verdict;
import dev.partwise.check.compare.text.RawLineReader;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.compare.text.Source;
import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.InputHints;
import dev.partwise.protocol.wording.Raw;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Some output line matches.
 *
 * @param key that of the first such line of the whole input
 */
record MatchingLine(Pattern pattern, String key) implements ShrinkCriterion {
  static ShrinkCriterion of(Pattern pattern, Verdict whole) throws IOException {
    if (!whole.outcome().ranThrough()) {
      throw new ConfigurationException(
          "The job fails on this input, so it has no output to match. Leave out hadoop.match to keep the lines on which it fails.");
    }
    return new MatchingLine(
        pattern,
        firstKey(pattern, whole)
            .orElseThrow(
                () ->
                    new ConfigurationException(
                        "No output line matches " + pattern + ", so there is nothing to keep.")));
  }

  @Override
  public String describe() {
    return "for which an output line matches " + pattern;
  }

  @Override
  public InputHints hints() {
    return new InputHints(List.of(), List.of(key));
  }

  @Override
  public boolean isShownBy(Verdict part) throws IOException {
    return firstKey(pattern, part).isPresent();
  }

  private static Optional<String> firstKey(Pattern pattern, Verdict run) throws IOException {
    // What a failed job leaves behind is no output.
    for (ScannedFile file : run.outcome().ranThrough() ? run.output() : List.<ScannedFile>of()) {
      if (file.text() != null && !file.text().overlong()) {
        try (RawLineReader lines = new RawLineReader(List.of(Source.shown(file)))) {
          for (String line; (line = lines.next()) != null; ) {
            if (pattern.matcher(Raw.text(line)).find()) {
              return Optional.of(Raw.text(Raw.key(line, file.json())));
            }
          }
        }
      }
    }
    return Optional.empty();
  }
}
