package dev.partwise.rehearse;

import dev.partwise.model.Condition;
import dev.partwise.model.Trial;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Makes a job's runs two at a time, before they are asked for.
 *
 * <p>The second runner has another working folder and another default charset, either of which may
 * show in the records. So its runs count only if they are the same as the plain one, and one that
 * differs is made again in the usual place.
 */
final class RunsAhead {
  /** Runs that take turns in one folder, each only if the one before it changed nothing. */
  record Series(String name, List<Trial> trials) {
    private boolean needsAscii() {
      return trials.get(0).has(Condition.ENVIRONMENT);
    }
  }

  private final Trials trials;
  private final Deque<Series> waiting;
  private final Map<Trial, Trials.Result> results = new ConcurrentHashMap<>();

  private RunsAhead(Trials trials, List<Series> all) {
    this.trials = trials;
    this.waiting = new ArrayDeque<>(all);
  }

  /** Returns the runs that count. The second runner starts at the end of the list. */
  static Map<Trial, Trials.Result> of(
      List<Series> all, Trials trials, Rehearser.Runner first, Rehearser.Runner second)
      throws IOException {
    RunsAhead runs = new RunsAhead(trials, all);
    CompletableFuture<Void> beside =
        CompletableFuture.runAsync(
            () -> runs.work(second, true), work -> new Thread(work, "rehearsal").start());
    try {
      runs.work(first, false);
    } finally {
      // Its files must not change any more, whatever has become of the first.
      beside.exceptionally(failure -> null).join();
    }
    try {
      beside.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof UncheckedIOException cause ? cause : e;
    }
    return runs.results;
  }

  private void work(Rehearser.Runner runner, boolean beside) {
    try {
      for (Series series = next(beside); series != null; series = next(beside)) {
        for (Trial trial : series.trials()) {
          Trials.Result result = trials.run(series.name(), trial, runner);
          if (result.difference().isPresent() && beside) {
            trials.discard(series.name());
            return;
          }
          results.put(trial, result);
          if (result.difference().isPresent()) {
            // Which runs follow depends on this difference.
            giveUp();
            return;
          }
        }
      }
    } catch (IOException e) {
      giveUp();
      throw new UncheckedIOException(e);
    }
  }

  private synchronized @Nullable Series next(boolean beside) {
    if (beside) {
      return waiting.pollLast();
    }
    return waiting.isEmpty() || waiting.getFirst().needsAscii() ? null : waiting.pollFirst();
  }

  private synchronized void giveUp() {
    waiting.clear();
  }
}
