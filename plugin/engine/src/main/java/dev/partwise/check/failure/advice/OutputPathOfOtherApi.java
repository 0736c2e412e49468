package dev.partwise.check.failure.advice;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Outcome;
import java.util.Optional;

/**
 * Explains the error when the output path of a {@code mapreduce} job is set with the {@code
 * FileOutputFormat} of the old {@code mapred} API.
 */
final class OutputPathOfOtherApi implements ClueAnalyzer {
  @Override
  public Optional<String> explain(String error, Outcome outcome) {
    return outcome.observations(Clue.OldOutputPath.class).stream()
        .filter(clue -> error.contains("Output directory not set."))
        .findFirst()
        .map(
            clue ->
                "%s calls the FileOutputFormat of org.apache.hadoop.mapred, which did not set this job's output path. Import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat, and pass it the Job."
                    .formatted(clue.userFrame()));
  }
}
