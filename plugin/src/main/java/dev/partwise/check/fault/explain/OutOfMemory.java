package dev.partwise.check.fault.explain;

import java.util.Optional;
import java.util.regex.Pattern;

/** The heap is full. */
final class OutOfMemory implements Analyzer {
  private static final Pattern ERROR =
      Pattern.compile("OutOfMemoryError: (Java heap space|GC overhead limit)");

  @Override
  public Optional<String> explain(String error) {
    return ERROR.matcher(error).find()
        ? Optional.of(
            "The heap is full. In local mode the driver and its tasks share one JVM, which"
                + " mapreduce.map.memory.mb does not size. Keep fewer records in memory, or give"
                + " it more with argLine, as in -DargLine=-Xmx4g.")
        : Optional.empty();
  }
}
