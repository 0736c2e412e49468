package dev.partwise.maven.mojo;

import dev.partwise.goal.rehearse.RehearsalOptions;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.wording.Words;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that counts as one of the build's tests, so options such as {@code skipTests} skip it. */
abstract class TestMojo extends JobsMojo {

  /**
   * The cluster conditions to test, separated by commas: {@code isolation}, {@code splits}, {@code
   * value-order}, {@code combiner}, {@code reducers}, {@code retries}, {@code fresh-objects},
   * {@code environment}, {@code packaged}, {@code hdfs} and {@code container}. The default is all
   * of them. {@code isolation} is always tested, because the other conditions build on it.
   */
  @Parameter(property = "hadoop.conditions")
  @Nullable String conditions;

  /**
   * The random seed for the cluster conditions. It decides where the input is split, how values are
   * reordered and how many reducers are added.
   */
  @Parameter(property = "hadoop.seed", defaultValue = "1")
  long seed;

  /** Skips the jobs when the build skips its tests. */
  @Parameter(property = "skipTests", defaultValue = "false")
  boolean skipTests;

  /** Skips the jobs when the build skips its integration tests. */
  @Parameter(property = "skipITs", defaultValue = "false")
  boolean skipITs;

  /** Skips the jobs when the build neither compiles nor runs its tests. */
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
