package dev.partwise.check.failure.advice;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Outcome;
import java.util.Optional;

/** The {@code #} before the link name of a cache file became part of its path. */
final class EscapedCacheLink implements ClueAnalyzer {
  @Override
  public Optional<String> explain(String error, Outcome outcome) {
    // The error reads the same for a link that is right, to a file that is missing.
    return outcome.observations(Clue.EscapedCacheLink.class).stream()
        .filter(clue -> error.contains("FileNotFoundException"))
        .filter(clue -> error.replace("%23", "#").contains(clue.file() + "#" + clue.link()))
        .findFirst()
        .map(
            clue ->
                "Path has escaped the # between the cache file %1$s and its link %2$s as %%23. Build the address as new URI(path + \"#%2$s\")."
                    .formatted(clue.file(), clue.link()));
  }
}
