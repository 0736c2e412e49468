package dev.partwise.check.fault.explain;

import dev.partwise.model.Clue;
import dev.partwise.model.Outcome;
import java.util.Optional;

/** The name of a named output has more than letters and digits. */
final class RefusedOutputName implements ClueAnalyzer {
  @Override
  public Optional<String> explain(String error, Outcome outcome) {
    if (!error.contains("Name cannot be have a '")) {
      return Optional.empty();
    }
    String name =
        outcome.observations(Clue.RefusedName.class).stream()
            .findFirst()
            .map(refused -> ", unlike \"" + refused.name() + "\"")
            .orElse("");
    return Optional.of(
        "The name in addNamedOutput may have letters and digits only"
            + name
            + ". For any other file name, use write(key, value, path).");
  }
}
