package dev.partwise.check.failure.advice;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Looks for a well-known cause in the text of an error. */
public final class KnownErrors {

  private static final List<ClueAnalyzer> WITH_CLUES =
      List.of(
          new TooManyCounters(),
          new OutputPathOfOtherApi(),
          new SequenceFileType(),
          new EscapedCacheLink(),
          new MissingStandIn());

  private KnownErrors() {}

  public static Optional<String> of(String error, Outcome outcome) {
    return outcome.observations(Clue.Explanation.class).stream()
        .filter(clue -> Pattern.compile(clue.error(), Pattern.DOTALL).matcher(error).find())
        .map(Clue.Explanation::advice)
        .findFirst()
        .or(() -> of(error))
        .or(
            () ->
                WITH_CLUES.stream()
                    .flatMap(analyzer -> analyzer.explain(error, outcome).stream())
                    .findFirst());
  }

  public static Optional<String> of(String error) {
    return AdviceTable.ROWS.stream()
        .flatMap(analyzer -> analyzer.explain(error).stream())
        .findFirst();
  }

  public static Optional<String> of(List<String> lines) {
    return of(String.join("\n", lines));
  }
}
