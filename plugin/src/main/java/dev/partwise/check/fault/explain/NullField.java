package dev.partwise.check.fault.explain;

import dev.partwise.model.Clue;
import dev.partwise.model.Outcome;
import java.util.Optional;

/** A Writable was written with a field that is null. */
final class NullField implements ClueAnalyzer {
  @Override
  public Optional<String> explain(String error, Outcome outcome) {
    return outcome.observations(Clue.NullFields.class).stream()
        .filter(clue -> error.contains("NullPointerException") && !clue.fields().isEmpty())
        .findFirst()
        .map(
            clue ->
                "The field %s of %s is null when it is written. Give it a value, or write a flag that says whether it has one."
                    .formatted(String.join(" or ", clue.fields()), clue.type()));
  }
}
