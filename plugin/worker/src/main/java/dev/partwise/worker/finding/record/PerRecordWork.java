package dev.partwise.worker.finding.record;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.wording.Words;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.sandbox.standin.StandIns;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Detects a task that opens the same file again for each record or key. */
@Detects(id = PerRecordWork.ID, rank = 320)
final class PerRecordWork {
  static final String ID = "per-record-work";

  private static final int OFTEN = 20;
  private static final double NEARLY_ALL = 0.75;
  private static final int MOST_FILES = 1_000;

  private static final class Count {
    long opens;
    long lastInput;
    @Nullable String frame;
  }

  private final Map<Path, Count> counts = new LinkedHashMap<>();

  /**
   * Counts that the task has opened a file.
   *
   * @param input how many records or keys the task has received so far
   */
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

  /**
   * Returns a warning for each file that the task opened for nearly all of its records or keys.
   *
   * @param inputs how many records or keys the task received in total
   */
  synchronized List<Observation> conclude(String task, long inputs, boolean areKeys) {
    List<Observation> found = new ArrayList<>();
    for (Map.Entry<Path, Count> file : counts.entrySet()) {
      Count count = file.getValue();
      if (count.frame != null && count.opens >= NEARLY_ALL * inputs) {
        String what =
            "Task %s opened %s for %s of its %s."
                .formatted(
                    task,
                    StandIns.current().nameOf(file.getKey()),
                    Words.number(count.opens),
                    Words.count(inputs, areKeys ? "key" : "record"));
        found.add(
            new ObservedFault(
                Finding.warning(
                    ID,
                    what,
                    Detail.at(count.frame),
                    "Read the file once, in setup or in configure, and keep what you need in a field."),
                count.frame));
      }
    }
    return found;
  }
}
