package dev.partwise.maven.mojo;

import dev.partwise.goal.rehearse.RehearsalOptions;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.wording.Words;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that is one of a build's tests, and is skipped along with the others. */
abstract class TestMojo extends JobsMojo {

  /**
   * The conditions to try, with commas between: {@code isolation}, {@code splits}, {@code
   * value-order}, {@code combiner}, {@code reducers}, {@code retries}, {@code fresh-objects},
   * {@code environment}, {@code packaged}, {@code hdfs} and {@code container}. The default is all.
   * Isolation is always tried, since the others go on top of it.
   */
  @Parameter(property = "hadoop.conditions")
  @Nullable String conditions;

  /** Decides where the input is cut, how values are reordered and how many reducers are added. */
  @Parameter(property = "hadoop.seed", defaultValue = "1")
  long seed;

  /** Skips the jobs along with the tests. */
  @Parameter(property = "skipTests", defaultValue = "false")
  boolean skipTests;

  /** Skips the jobs along with the integration tests. */
  @Parameter(property = "skipITs", defaultValue = "false")
  boolean skipITs;

  /** Skips the jobs when tests are neither compiled nor run. */
  @Parameter(property = "maven.test.skip", defaultValue = "false")
  boolean mavenTestSkip;

  @Override
  boolean isSkipped() {
    return skip || skipTests || skipITs || mavenTestSkip;
  }

  RehearsalOptions rehearsalOptions() {
    return new RehearsalOptions(RehearsalOptions.parseConditions(conditions), seed, this::options);
  }

  private String options(JobPlan plan) {
    List<String> words = new ArrayList<>(shapingOptions("hadoop.input", "hadoop.jar"));
    if (mainClass == null) {
      words.add(0, "-Dhadoop.job=" + plan.id());
    }
    return Words.commandLine(words);
  }
}
