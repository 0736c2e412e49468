package dev.partwise.check.failure.advice;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.wording.Words;
import java.util.Comparator;
import java.util.Optional;

/** A job makes counters from its data. */
final class TooManyCounters implements ClueAnalyzer {
  @Override
  public Optional<String> explain(String error, Outcome outcome) {
    if (!error.contains("Too many counter")) {
      return Optional.empty();
    }
    String group =
        outcome.observations(Clue.LargestCounterGroup.class).stream()
            .max(Comparator.comparingInt(Clue.LargestCounterGroup::size))
            .map(
                largest ->
                    "The group \"%s\" grew to %s in one task. "
                        .formatted(largest.name(), Words.count(largest.size(), "counter")))
            .orElse("");
    return Optional.of(
        group
            + "Write counts that depend on the data as records. Hadoop reads its limit, mapreduce.job.counters.max, before the driver can set it, so that belongs in a site file or in <properties>.");
  }
}
