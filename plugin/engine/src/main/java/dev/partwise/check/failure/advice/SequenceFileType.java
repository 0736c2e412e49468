package dev.partwise.check.failure.advice;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Explains the error when a key or value is written to a SequenceFile that was declared with a
 * different class.
 */
final class SequenceFileType implements ClueAnalyzer {
  private static final Pattern ERROR =
      Pattern.compile(
          "wrong (key|value) class: (?!class )\\S*?([^.\\s]+) is not class \\S*?([^.\\s]+)(?!\\S)");

  @Override
  public Optional<String> explain(String error, Outcome outcome) {
    Matcher match = ERROR.matcher(error);
    if (!match.find()) {
      return Optional.empty();
    }
    String written = match.group(2).replace('$', '.');
    if (outcome.jobs().stream().anyMatch(job -> job.failure() != null)) {
      return Optional.of(
          "A SequenceFile only accepts the key and value classes that were declared for it. For the job's output, call job.setOutput%sClass(%s.class)."
              .formatted(match.group(1).equals("key") ? "Key" : "Value", written));
    }
    List<Clue.SamplerIgnoredFormat> ignored = outcome.observations(Clue.SamplerIgnoredFormat.class);
    if (!ignored.isEmpty()) {
      return Optional.of(
          "InputSampler ignores the input format of a JobConf, here %s, so it sampled line offsets instead of your keys. Create a Job with Job.getInstance(conf), call setInputFormatClass on it with the mapreduce API's format, and pass that Job to InputSampler."
              .formatted(ignored.get(0).inputFormat()));
    }
    return outcome.observations(Clue.InputSampled.class).stream()
        .findFirst()
        .map(
            clue ->
                "InputSampler samples the keys of the input, here a %s, while the mapper writes a %s. Sample a job whose input already has the keys to sort by."
                    .formatted(written, match.group(3)));
  }
}
