package dev.partwise.junit;

import dev.partwise.check.Checker;
import dev.partwise.job.ConfigurationException;
import dev.partwise.junit.workers.TestedJob;
import dev.partwise.junit.workers.TestedRun;
import dev.partwise.protocol.wording.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs a driver's {@code main} on Hadoop's local mode, in another JVM, with the guard and the
 * findings of {@code mvn hadoop:run}. The project needs no plugin for that.
 *
 * <pre>{@code
 * JobTester.of(WordCountJob.class)
 *     .input("words.txt", "to be or not to be\n")
 *     .run()
 *     .assertRecords("be\t2", "not\t1", "or\t1", "to\t2");
 * }</pre>
 */
public final class JobTester {
  private final Class<?> driver;
  private final Map<String, String> properties = new LinkedHashMap<>();
  private final Map<String, String> inputs = new LinkedHashMap<>();
  private final Set<String> allowed = new LinkedHashSet<>();
  private List<String> args = List.of("{input}", "{output}");
  private @Nullable Instant clock;
  private @Nullable String sample;
  private boolean rehearses;
  private boolean debug;

  private JobTester(Class<?> driver) {
    this.driver = driver;
  }

  /** Starts a test of the class with the driver's {@code main}. */
  public static JobTester of(Class<?> driver) {
    return new JobTester(driver);
  }

  /**
   * Sets the driver's arguments, in which {@code {input}} and {@code {output}} stand for the two
   * folders. Without this call it gets just those two.
   */
  public JobTester args(String... arguments) {
    args = List.of(arguments);
    return this;
  }

  /** Sets a property for every {@code new Configuration()}, as a site file would. */
  public JobTester set(String name, String value) {
    properties.put(name, value);
    return this;
  }

  /** Makes the time stand still at this instant for the project's code. */
  public JobTester clock(Instant time) {
    clock = time;
    return this;
  }

  /**
   * Accepts the findings with these ids, such as {@code empty-parts}, and skips the conditions with
   * these ids in a rehearsal.
   */
  public JobTester allow(String... findings) {
    for (String id : findings) {
      if (!Checker.allowableIds().contains(id)) {
        throw new IllegalArgumentException(
            id
                + " is no finding that can be allowed. The nearest id is "
                + Spelling.nearest(id, Checker.allowableIds())
                + ".");
      }
      allowed.add(id);
    }
    return this;
  }

  /**
   * Adds a file with this text, in UTF-8, to the input folder.
   *
   * @param name its path below that folder, such as {@code 2024/sales.csv}
   */
  public JobTester input(String name, String content) {
    if (inputs.putIfAbsent(name, content) != null) {
      throw new IllegalArgumentException("The input has a file " + name + " already.");
    }
    return this;
  }

  /**
   * Takes the input from {@code src/test/hadoop/<id>/input}, and lets {@link
   * JobResult#assertExpected} compare with the {@code expected/} beside it.
   *
   * @param id the name of that folder, or {@code job/case} for a case
   */
  public JobTester sample(String id) {
    sample = id;
    return this;
  }

  /**
   * Also runs the job under the conditions of a cluster, as {@code mvn hadoop:rehearse} does, and
   * fails if one changes its records.
   */
  public JobTester rehearse() {
    rehearses = true;
    return this;
  }

  /**
   * Makes the job's JVM wait for a debugger on {@code localhost:5005}, and turns off its timeout.
   */
  public JobTester debug() {
    debug = true;
    return this;
  }

  /**
   * Runs the job. Warnings are printed, and do not fail the test.
   *
   * @throws AssertionError if the job fails or has a failing finding, with the text that the plugin
   *     would show
   */
  public JobResult run() {
    try {
      TestedRun run =
          new TestedJob(
                  driver,
                  args,
                  new LinkedHashMap<>(properties),
                  clock,
                  Set.copyOf(allowed),
                  Map.copyOf(inputs),
                  sample,
                  rehearses,
                  debug)
              .run();
      run.requirePassed();
      return new JobResult(run);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (ConfigurationException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }
}
