package dev.partwise.check.failure.advice;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A SequenceFile was given a record of another class than its header names. */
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
          "A SequenceFile takes only the declared classes. For the job's output, call job.setOutput%sClass(%s.class)."
              .formatted(match.group(1).equals("key") ? "Key" : "Value", written));
    }
    List<Clue.SamplerIgnoredFormat> ignored = outcome.observations(Clue.SamplerIgnoredFormat.class);
    if (!ignored.isEmpty()) {
      return Optional.of(
          "InputSampler ignores the input format of a JobConf, here %s, and has sampled the offsets of lines. Pass it a copy from Job.getInstance(conf), on which you call setInputFormatClass with the mapreduce API's format."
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
