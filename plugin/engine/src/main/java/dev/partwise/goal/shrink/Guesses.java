package dev.partwise.goal.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.protocol.InputHints;
import dev.partwise.protocol.wording.Raw;
import java.io.IOException;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Guesses which small parts of the input may reproduce a result, such as a failure. The guesses
 * start from hints: the lines and keys that were involved in that result on the whole input. A good
 * guess saves many runs of the job.
 */
record Guesses(LargeInput input, InputHints hints) {
  private static final int FEW = 100;
  private static final int SHARE = 32;
  private static final int MOST_WORDS = 30;
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

  /** Returns the guesses, each a set of input lines, with the smallest set first. */
  List<BitSet> all() throws IOException {
    BitSet placed = placed();
    BitSet keyed = keyed();
    keyed.or(placed);
    int total = input.everything().size();
    Set<BitSet> guesses = new LinkedHashSet<>();
    // A join also needs matching lines from its other input. So some guesses add the first
    // lines of each file, or small files in full.
    for (int head : new int[] {0, FEW, total / SHARE}) {
      for (BitSet led : List.of(placed, keyed)) {
        guesses.add(withHeads(led, head, 0));
      }
    }
    guesses.add(withHeads(keyed, total / SHARE, total / 4));
    return guesses.stream()
        .filter(guess -> !guess.isEmpty() && guess.cardinality() <= total / 2)
        .sorted(Comparator.comparingInt(BitSet::cardinality))
        .toList();
  }

  private BitSet withHeads(BitSet units, int lines, int wholeUpTo) {
    BitSet all = (BitSet) units.clone();
    for (InputFile file : input.all()) {
      int size = file.end() - file.first();
      all.set(file.first(), file.first() + (size <= wholeUpTo ? size : Math.min(size, lines)));
    }
    return input.withHeaders(all);
  }

  private BitSet placed() {
    BitSet units = new BitSet();
    for (String place : hints.places()) {
      for (InputFile file : input.all()) {
        String number =
            place.startsWith(file.name() + ":") ? place.substring(file.name().length() + 1) : "";
        if (number.matches("[1-9]\\d{0,8}")) {
          units.set(
              Math.max(
                  file.first(),
                  (int) Math.min(file.end(), file.first() + Long.parseLong(number)) - 1));
        }
      }
    }
    units.and(input.everything().units());
    return units;
  }

  /**
   * Returns the input lines that contain a word from one of the keys in {@code hints}. Tracing each
   * key back to its input lines would be more exact, but would take more time than it saves.
   */
  private BitSet keyed() throws IOException {
    Map<String, BitSet> lines = new HashMap<>();
    // A key may be made of several fields, so search for each of its words as well as for
    // the whole key.
    hints.keys().stream()
        .flatMap(key -> Stream.concat(Stream.of(key), BETWEEN_WORDS.splitAsStream(key)))
        .filter(word -> !word.isEmpty())
        .distinct()
        .limit(MOST_WORDS)
        .forEach(word -> lines.put(Raw.of(word), new BitSet()));
    for (InputFile file : lines.isEmpty() ? List.<InputFile>of() : input.all()) {
      if (file.text() != null) {
        LineScanner.scan(
            file.text(),
            (line, bytes, start, end) -> {
              String text = new String(bytes, start, end - start, ISO_8859_1);
              lines.forEach(
                  (word, found) -> {
                    if (hasWord(text, word)) {
                      found.set(file.first() + (int) line);
                    }
                  });
            });
      }
    }
    BitSet units = new BitSet();
    int common = input.everything().size() / 4;
    lines.values().stream().filter(found -> found.cardinality() <= common).forEach(units::or);
    return units;
  }

  private static boolean hasWord(String text, String word) {
    for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
      int end = at + word.length();
      if ((at == 0 || !Character.isLetterOrDigit(text.charAt(at - 1)))
          && (end == text.length() || !Character.isLetterOrDigit(text.charAt(end)))) {
        return true;
      }
    }
    return false;
  }
}
