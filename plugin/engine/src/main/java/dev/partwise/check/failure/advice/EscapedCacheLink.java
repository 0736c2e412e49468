package dev.partwise.check.failure.advice;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Outcome;
import java.util.Optional;

/**
 * Explains a cache file that is not found because the {@code #} before its link name became part of
 * its path.
 */
final class EscapedCacheLink implements ClueAnalyzer {
  @Override
  public Optional<String> explain(String error, Outcome outcome) {
    // A cache file that is really missing causes the same error text. So give this advice
    // only if the job added a cache file URI in which # was escaped as %23.
    return outcome.observations(Clue.EscapedCacheLink.class).stream()
        .filter(clue -> error.contains("FileNotFoundException"))
        .filter(clue -> error.replace("%23", "#").contains(clue.file() + "#" + clue.link()))
        .findFirst()
        .map(
            clue ->
                "Hadoop's Path class has escaped the # between the cache file %1$s and its link %2$s as %%23. Build the address as new URI(path + \"#%2$s\")."
                    .formatted(clue.file(), clue.link()));
  }
}
