package dev.partwise.check.failure.advice;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Outcome;
import java.util.Optional;

/** A {@code mapreduce} job was given its output through the {@code mapred} class. */
final class OutputPathOfOtherApi implements ClueAnalyzer {
  @Override
  public Optional<String> explain(String error, Outcome outcome) {
    return outcome.observations(Clue.OldOutputPath.class).stream()
        .filter(clue -> error.contains("Output directory not set."))
        .findFirst()
        .map(
            clue ->
                "%s calls the FileOutputFormat of org.apache.hadoop.mapred, which has not reached this job. Import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat, and pass it the Job."
                    .formatted(clue.userFrame()));
  }
}
