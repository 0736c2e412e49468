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
 * Ranks traced records by the words that they share with the text that {@code hadoop.match} found.
 * When there are too many records to print, the ranking picks those most likely to have caused the
 * matching line. Rare words count for more than common words.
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
   * Remembers the words of a record that {@code hadoop.match} has selected, so that other records
   * can be scored against them. For an output line, all words are used. For any other record, only
   * the matched text is used.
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

  /**
   * Counts the words of one traced record, to learn which words are rare. Must be called for all
   * traced records before {@link #score} is called.
   */
  void count(String id, TraceEvent event) {
    Step step = new Step(id, event.job(), event.kind());
    records.merge(step, 1L, Long::sum);
    Map<String, Long> counts = recordsByWord.computeIfAbsent(step, unused -> new HashMap<>());
    sharedBy(event).forEach(word -> counts.merge(word, 1L, Long::sum));
  }

  /**
   * Scores a record by the words that it shares with the text that {@code hadoop.match} found. Rare
   * words score higher. A word is ignored if it occurs in most records of the same step, such as
   * map or reduce. The score is 0 if the step has so few records that all are printed.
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
    // For an output line, the event's key is just the name of the task that wrote it, so use
    // only the text.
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
