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
 * Runs a driver's {@code main} in Hadoop's local mode, in a separate JVM. As with {@code mvn
 * hadoop:run}, common mistakes are reported, and the driver is kept from damaging files that are
 * not its own. The project does not need the Maven plugin.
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

  /**
   * Starts a test of a job.
   *
   * @param driver the class with the {@code main} method that submits the job
   */
  public static JobTester of(Class<?> driver) {
    return new JobTester(driver);
  }

  /**
   * Sets the driver's arguments, in which {@code {input}} and {@code {output}} stand for the input
   * and output folders. By default the driver gets just those two arguments.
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

  /** Freezes the clock at this instant for the project's code. */
  public JobTester clock(Instant time) {
    clock = time;
    return this;
  }

  /**
   * Suppresses the errors and warnings with these ids, such as {@code empty-parts}. The id of a
   * cluster condition makes {@link #rehearse} skip that condition.
   */
  public JobTester allow(String... findings) {
    for (String id : findings) {
      if (!Checker.allowableIds().contains(id)) {
        throw new IllegalArgumentException(
            id
                + " is not the id of a finding that can be allowed. The nearest id is "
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
   * @param name the file's path inside the input folder, such as {@code 2024/sales.csv}
   */
  public JobTester input(String name, String content) {
    if (inputs.putIfAbsent(name, content) != null) {
      throw new IllegalArgumentException("The input has a file " + name + " already.");
    }
    return this;
  }

  /**
   * Reads the input from {@code src/test/hadoop/<id>/input}. {@link JobResult#assertExpected} can
   * then compare the output with the {@code expected/} folder next to it.
   *
   * @param id the name of the job's folder, or {@code job/case} for one of its test cases
   */
  public JobTester sample(String id) {
    sample = id;
    return this;
  }

  /**
   * Also runs the job under cluster conditions, as {@code mvn hadoop:rehearse} does, and fails if a
   * condition changes the output.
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
   * Runs the job and returns its output. Warnings are printed, and do not fail the test.
   *
   * @throws AssertionError if the job fails or Partwise finds an error in it, with the message that
   *     the Maven plugin would show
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
