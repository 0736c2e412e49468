package dev.partwise.goal.shrink;

import java.io.IOException;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Searches for a smallest input that still reproduces a result. It removes whole files first, then
 * ever smaller ranges of lines, and finally the files that have become empty.
 */
final class Reduction {
  private static final int FEW_FILES = 4;
  private static final int REMEMBERED = 32;

  /** Runs the job on a part of the input, and returns whether that part reproduces the result. */
  interface Trial {
    boolean holds(InputSubset choice) throws IOException;
  }

  private final LargeInput input;
  private final Trial trial;
  private final BooleanSupplier outOfTime;
  private final Set<InputSubset> failed = new HashSet<>();
  private InputSubset best;
  private boolean cutShort;

  Reduction(LargeInput input, Trial trial, BooleanSupplier outOfTime) {
    this.input = input;
    this.trial = trial;
    this.outOfTime = outOfTime;
    this.best = input.everything();
  }

  InputSubset best() {
    return best;
  }

  /**
   * Whether the time ran out before the search could confirm that every remaining line is needed.
   */
  boolean wasCutShort() {
    return cutShort;
  }

  void run(List<BitSet> guesses) throws IOException {
    for (BitSet guess : guesses) {
      if (accept(best.with(guess))) {
        break;
      }
    }
    for (int count = filesWithLines().size(); count > 1 && !cutShort; ) {
      count = (Math.min(count, filesWithLines().size()) + 1) / 2;
      removeFiles(count);
    }
    int size = best.size();
    do {
      size = Math.max(1, (Math.min(size, best.size()) + 1) / 2);
      // Try to drop the files that have no lines left, because thousands of empty files would
      // make each run slow.
      dropEmptyFilesAtOnce();
      removeLines(size);
    } while (size > 1 && !cutShort);
    // Removing one line can make another line unnecessary, so repeat until nothing can be removed.
    boolean shrank = true;
    while (shrank && !cutShort) {
      shrank = removeLines(1);
      shrank |= dropEmptyFiles();
    }
  }

  /**
   * Tries to remove each group of {@code count} consecutive files. This is cheap, because no file
   * has to be rewritten.
   */
  private void removeFiles(int count) throws IOException {
    List<Integer> files = filesWithLines();
    for (int from = 0; from < files.size() && filesWithLines().size() > count; from += count) {
      InputSubset rest =
          new InputSubset((BitSet) best.units().clone(), (BitSet) best.emptyFiles().clone());
      for (int index : files.subList(from, Math.min(from + count, files.size()))) {
        rest.units().clear(input.all().get(index).first(), input.all().get(index).end());
        rest.emptyFiles().clear(index);
      }
      accept(rest);
    }
  }

  private List<Integer> filesWithLines() {
    return IntStream.range(0, input.all().size())
        .filter(index -> LargeInput.has(best.units(), input.all().get(index)))
        .boxed()
        .toList();
  }

  /**
   * Tries to remove each range of {@code size} consecutive lines, and returns whether any range was
   * removed.
   */
  private boolean removeLines(int size) throws IOException {
    boolean removed = false;
    for (int from = best.units().nextSetBit(0); from >= 0 && !cutShort; ) {
      int to = from;
      for (int count = 0; count < size && to >= 0; count++) {
        to = best.units().nextSetBit(to + 1);
      }
      BitSet rest = (BitSet) best.units().clone();
      rest.clear(from, to < 0 ? rest.length() : to);
      removed |= accept(best.with(input.withHeaders(rest)));
      from = to;
    }
    return removed;
  }

  private void dropEmptyFilesAtOnce() throws IOException {
    if (emptyFiles().count() > FEW_FILES) {
      accept(new InputSubset(best.units(), new BitSet()));
    }
  }

  private boolean dropEmptyFiles() throws IOException {
    dropEmptyFilesAtOnce();
    boolean dropped = false;
    for (int index : emptyFiles().toArray()) {
      BitSet rest = (BitSet) best.emptyFiles().clone();
      rest.clear(index);
      dropped |= accept(new InputSubset(best.units(), rest));
    }
    return dropped;
  }

  private IntStream emptyFiles() {
    return best.emptyFiles().stream()
        .filter(
            index ->
                input.all().get(index).text() != null
                    && !LargeInput.has(best.units(), input.all().get(index)));
  }

  private boolean accept(InputSubset choice) throws IOException {
    if (choice.equals(best) || failed.contains(choice)) {
      return false;
    }
    cutShort |= outOfTime.getAsBoolean();
    if (cutShort) {
      return false;
    }
    if (!trial.holds(choice)) {
      if (failed.size() < REMEMBERED) {
        failed.add(choice);
      }
      return false;
    }

    failed.clear();
    best = choice;
    input.narrowTo(best.units());
    return true;
  }
}
