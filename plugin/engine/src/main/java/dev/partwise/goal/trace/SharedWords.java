package dev.partwise.goal.trace;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.TraceEvent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Scores the records on a traced path by the words that they share with the match. When a step has
 * too many records to show, this picks those most likely to have caused the matching line. A word
 * counts for more the fewer records have it.
 */
final class SharedWords {
  private static final int MOST_WORDS = 200;
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

  /** One step of one job, such as its input records. */
  private record Step(String id, int job, TraceEvent.Kind kind) {}

  private final Set<String> words = new HashSet<>();
  private final Map<Step, Long> records = new HashMap<>();
  private final Map<Step, Map<String, Long>> recordsByWord = new HashMap<>();

  /**
   * Collects the words of a record that the query has picked: all words of an output line, and of
   * any other record only the words that matched.
   */
  void collect(TraceEvent picked, Pattern match) {
    if (words.size() < MOST_WORDS) {
      Stream<String> texts =
          picked.kind() == TraceEvent.Kind.WRITTEN
              ? Stream.of(picked.text())
              : match.matcher(picked.text()).results().map(MatchResult::group);
      texts
          .flatMap(SharedWords::wordsIn)
          .distinct()
          .limit(MOST_WORDS - words.size())
          .forEach(words::add);
    }
  }

  boolean isEmpty() {
    return words.isEmpty();
  }

  /** Counts a record that is on the path. All records must be counted before any is scored. */
  void count(String id, TraceEvent event) {
    Step step = new Step(id, event.job(), event.kind());
    records.merge(step, 1L, Long::sum);
    Map<String, Long> counts = recordsByWord.computeIfAbsent(step, unused -> new HashMap<>());
    sharedBy(event).forEach(word -> counts.merge(word, 1L, Long::sum));
  }

  /**
   * Returns 0 if the step is small enough to be shown in full, or if the record only shares words
   * that most records of the step have, such as the key.
   */
  double score(String id, TraceEvent event) {
    Step step = new Step(id, event.job(), event.kind());
    long all = records.getOrDefault(step, 0L);
    if (all <= TracedSteps.SHOWN) {
      return 0;
    }
    Map<String, Long> counts = requireNonNull(recordsByWord.get(step));
    return sharedBy(event)
        .mapToLong(word -> counts.getOrDefault(word, all))
        .filter(count -> count <= all / 2)
        .mapToDouble(count -> 1.0 / count)
        .sum();
  }

  private Stream<String> sharedBy(TraceEvent event) {
    // The key of a written record is only the name of its task.
    String text =
        event.kind() == TraceEvent.Kind.WRITTEN ? event.text() : event.key() + " " + event.text();
    return event.kind() == TraceEvent.Kind.MAPPED
        ? Stream.empty()
        : wordsIn(text).filter(words::contains).distinct();
  }

  private static Stream<String> wordsIn(String text) {
    return WORD.matcher(text).results().map(MatchResult::group);
  }
}
