package dev.partwise.check.failure.advice;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.wording.Words;
import java.util.Comparator;
import java.util.Optional;

/**
 * Explains the error when a job exceeds Hadoop's limit on counters, usually because it names
 * counters after its data.
 */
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
            + "If the counter names depend on the data, write the counts as output records instead. To raise the limit, set mapreduce.job.counters.max in a site file or in <properties>, because Hadoop reads that property before the driver can set it.");
  }
}
