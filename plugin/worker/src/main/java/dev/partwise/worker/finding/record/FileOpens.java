package dev.partwise.worker.finding.record;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RecordObservation;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.sandbox.standin.StandIns;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts for how many of its inputs one task opens each file. */
final class FileOpens {
  private static final int OFTEN = 20;
  private static final double NEARLY_ALL = 0.75;
  private static final int MOST_FILES = 1_000;

  private static final class Count {
    long opens;
    long lastInput;
    @Nullable String frame;
  }

  private final Map<Path, Count> counts = new LinkedHashMap<>();

  /** Takes how many records or keys the task has had so far. */
  synchronized void add(Path file, long input) {
    Count count = counts.get(file);
    if (count == null && counts.size() < MOST_FILES) {
      count = new Count();
      counts.put(file, count);
    }
    if (count == null || count.lastInput == input) {
      return;
    }
    count.lastInput = input;
    if (++count.opens == OFTEN && !file.startsWith(RunContext.current().workerFolder().site())) {
      count.frame = Stacks.callingUserFrame();
    }
  }

  /** Takes how many records or keys the task has had. */
  synchronized List<Observation> conclude(String task, long inputs, boolean areKeys) {
    List<Observation> found = new ArrayList<>();
    for (Map.Entry<Path, Count> file : counts.entrySet()) {
      Count count = file.getValue();
      if (count.frame != null && count.opens >= NEARLY_ALL * inputs) {
        found.add(
            new RecordObservation.OpenedForEachRecord(
                task,
                StandIns.current().nameOf(file.getKey()),
                count.opens,
                inputs,
                areKeys,
                count.frame));
      }
    }
    return found;
  }
}
