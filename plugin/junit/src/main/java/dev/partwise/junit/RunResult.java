package dev.partwise.junit;

import java.util.List;
import java.util.Map;
import org.opentest4j.AssertionFailedError;

/**
 * The output and the counters of a task or a job. A record is a line as {@code TextOutputFormat}
 * writes it: the key, a tab and the value.
 *
 * <p>Each assertion returns this result, so that assertions can be chained. A failed assertion
 * carries the expected and the actual text, which an IDE shows as a diff.
 *
 * @param <R> the class of the result itself
 */
public abstract class RunResult<R extends RunResult<R>> {
  RunResult() {}

  /**
   * Returns the output records as lines. For a task, these are the records written to its context.
   * For a job, they are the lines of all output files, in the order of the file names.
   */
  public abstract List<String> lines();

  /**
   * Returns the lines of one file.
   *
   * @param file its path below the output folder, such as {@code part-r-00000}
   * @throws AssertionError if there is no such file
   */
  public List<String> lines(String file) {
    if (!files().contains(file)) {
      throw new AssertionFailedError(
          "There is no file "
              + file
              + ". The output has "
              + (files().isEmpty() ? "none" : String.join(", ", files()))
              + ".",
          file,
          String.join("\n", files()));
    }
    return linesOf(file);
  }

  /** Returns the sorted names of the output files, without {@code _SUCCESS} and checksum files. */
  public abstract List<String> files();

  /** Returns the value of a counter, which is 0 if nothing was counted. */
  public long counter(Enum<?> counter) {
    return counter(counter.getDeclaringClass().getName(), counter.name());
  }

  /**
   * Returns the value of the counter with this group and name, which is 0 if nothing was counted.
   */
  public long counter(String group, String name) {
    return counters().getOrDefault(List.of(group, name), 0L);
  }

  /** Asserts that the {@linkplain #lines() records} are exactly these, in this order. */
  public R assertRecords(String... expected) {
    LineAssertions.assertSame("The records", List.of(expected), lines());
    return self();
  }

  /**
   * Asserts that the {@linkplain #lines() records} are exactly these, in any order. Duplicates
   * count.
   */
  public R assertRecordsInAnyOrder(String... expected) {
    LineAssertions.assertSameInAnyOrder("The records", List.of(expected), lines());
    return self();
  }

  /**
   * Asserts that a file exists and has exactly these lines, in this order.
   *
   * @param file its path below the output folder, such as {@code part-r-00000}
   */
  public R assertFile(String file, String... expected) {
    LineAssertions.assertSame("The lines of " + file, List.of(expected), lines(file));
    return self();
  }

  /** Asserts that the output has these files, in any order, and no others. */
  public R assertFiles(String... expected) {
    LineAssertions.assertSameInAnyOrder("The files", List.of(expected), files());
    return self();
  }

  /** Asserts the value of a counter. */
  public R assertCounter(Enum<?> counter, long expected) {
    return assertCounter(counter.getDeclaringClass().getName(), counter.name(), expected);
  }

  /** Asserts the value of the counter with this group and name. */
  public R assertCounter(String group, String name, long expected) {
    long actual = counter(group, name);
    if (actual != expected) {
      List<String> own =
          counters().keySet().stream()
              .filter(
                  each ->
                      !each.get(0).startsWith("org.apache.hadoop.")
                          && !each.get(0).equals("Shuffle Errors"))
              .map(each -> String.join(":", each))
              .toList();
      throw new AssertionFailedError(
          "The counter %s:%s is %d, not %d.".formatted(group, name, actual, expected)
              + (actual != 0 || own.isEmpty()
                  ? ""
                  : " The counters that exist are: " + String.join(", ", own) + "."),
          expected,
          actual);
    }
    return self();
  }

  abstract List<String> linesOf(String file);

  /** Returns the counters by their group and their name. */
  abstract Map<List<String>, Long> counters();

  @SuppressWarnings("unchecked") // The cast is safe: both subclasses pass their own class as R.
  private R self() {
    return (R) this;
  }
}
