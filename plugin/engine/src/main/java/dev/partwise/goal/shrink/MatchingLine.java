package dev.partwise.goal.shrink;

import dev.partwise.check.Verdict;
import dev.partwise.check.compare.text.RawLineReader;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.compare.text.Source;
import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.InputHints;
import dev.partwise.protocol.wording.Raw;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Makes shrinking preserve a match of {@code hadoop.match}: at least one output line of the last
 * job must still match.
 *
 * @param whole the result of the last job on the whole input
 * @param leads the key of the first matching output line, and the text that matched. Input lines
 *     that contain either are tried first.
 */
record MatchingLine(Pattern pattern, Verdict whole, List<String> leads) implements ShrinkCriterion {
  /** Receives a matching line as raw text, and returns whether to look for more. */
  interface Receiver {
    boolean accept(String raw, ScannedFile file) throws IOException;
  }

  static ShrinkCriterion of(Pattern pattern, Verdict whole) throws IOException {
    if (!whole.outcome().ranThrough()) {
      throw new ConfigurationException(
          "The job "
              + whole.plan().id()
              + " fails on this input, so it has no output to match. Run hadoop:shrink without hadoop.match to keep the lines on which it fails.");
    }
    List<String> leads =
        firstMatch(pattern, whole)
            .orElseThrow(
                () ->
                    new ConfigurationException(
                        "No output line matches "
                            + pattern
                            + ", so the input cannot be shrunk. Compare hadoop.match with the output of "
                            + whole.plan().id()
                            + "."));
    return new MatchingLine(pattern, whole, leads);
  }

  @Override
  public String describe() {
    return "for which an output line of " + whole.plan().id() + " matches " + pattern;
  }

  @Override
  public String progress(boolean reproduced) {
    return reproduced ? "an output line still matches" : "no output line matches";
  }

  @Override
  public InputHints hints() {
    return new InputHints(List.of(), leads);
  }

  @Override
  public boolean isShownBy(PipelineRun part) throws IOException {
    return part.sameJobAs(whole).isPresent() && firstMatch(pattern, part.last()).isPresent();
  }

  /**
   * Passes the output lines that match to a receiver. The files that a crashed job leaves behind do
   * not count as output.
   */
  static void find(Pattern pattern, Verdict run, Receiver receiver) throws IOException {
    for (ScannedFile file : run.outcome().ranThrough() ? run.output() : List.<ScannedFile>of()) {
      if (file.text() != null && !file.text().overlong()) {
        try (RawLineReader lines = new RawLineReader(List.of(Source.shown(file)))) {
          for (String line; (line = lines.next()) != null; ) {
            if (pattern.matcher(Raw.text(line)).find() && !receiver.accept(line, file)) {
              return;
            }
          }
        }
      }
    }
  }

  /** Returns the key of the first matching line, and the text in that line that matched. */
  private static Optional<List<String>> firstMatch(Pattern pattern, Verdict run)
      throws IOException {
    List<String> texts = new ArrayList<>();
    find(
        pattern,
        run,
        (line, file) -> {
          texts.add(Raw.text(Raw.key(line, file.json())));
          pattern
              .matcher(Raw.text(line))
              .results()
              .limit(1)
              .map(MatchResult::group)
              .forEach(texts::add);
          return false;
        });
    return texts.isEmpty() ? Optional.empty() : Optional.of(texts);
  }
}
