package dev.partwise.maven.mojo;

import static java.util.Objects.requireNonNull;

import dev.partwise.goal.Goal;
import dev.partwise.goal.Settings;
import dev.partwise.goal.rehearse.RehearsalOptions;
import dev.partwise.goal.shrink.ChosenFailure;
import dev.partwise.goal.shrink.NewSample;
import dev.partwise.goal.shrink.ShrinkGoal;
import dev.partwise.goal.shrink.ShrinkOptions;
import dev.partwise.goal.trace.TraceQuery;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import dev.partwise.maven.project.RawConfiguration;
import java.time.Duration;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/**
 * Reduces a large input to the few lines that cause a result, and saves them as a new test case.
 * The result can be a failure, a difference from another version, or an output line. If the job
 * passes, the lines that cover its branches are kept. Example: mvn hadoop:shrink
 * -Dhadoop.job=revenue/bad-amount -Dhadoop.input=orders.csv
 */
@Mojo(name = "shrink", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@Execute(phase = LifecyclePhase.TEST_COMPILE)
@UnusedParameters({"output", "mode", "confDirectory", "mainClass"})
public final class ShrinkMojo extends JobsMojo {
  /**
   * A git revision or a jar. Keeps the input lines on which the output of this build differs from
   * the output of that version.
   */
  @Parameter(property = "hadoop.against")
  @Nullable String against;

  /**
   * A regular expression. Keeps the input lines that are needed to produce a matching output line.
   * If jobs read each other's output, the last job's output is searched. With {@code
   * hadoop.against}, only differences in matching output lines count.
   */
  @Parameter(property = "hadoop.match")
  @Nullable String match;

  /**
   * Cluster conditions as for {@code hadoop:rehearse}, such as {@code value-order}. Keeps the input
   * lines on which these conditions change the job's output.
   */
  @Parameter(property = "hadoop.conditions")
  @Nullable String conditions;

  /**
   * The random seed for {@code hadoop.conditions}. Use the seed with which {@code hadoop:rehearse}
   * failed.
   */
  @Parameter(property = "hadoop.seed", defaultValue = "1")
  long seed;

  /**
   * The time limit in seconds. When it is reached, shrinking stops and keeps the smallest input
   * found so far.
   */
  @Parameter(property = "hadoop.shrinkSeconds", defaultValue = "600")
  long shrinkSeconds;

  /**
   * Keeps the lines that cause this failure, and ignores other failures. Copy the value from the
   * output of {@code hadoop:profile}.
   */
  @Parameter(property = "hadoop.failure")
  @Nullable String failure;

  @Override
  Settings settings() {
    Settings settings = repeatable(super.settings());
    if (job == null || !job.matches("[^/*,]+(/[^/*,]+)?(,[^/,]+)*")) {
      throw new ConfigurationException(
          "hadoop:shrink needs one job and the name of its new case, as in -Dhadoop.job=revenue/bad-amount. For a pipeline, name the first job with its case and then the last job, as in -Dhadoop.job=sessionize/odd,enrich.");
    }
    if (failure != null) {
      if (against != null || match != null || conditions != null) {
        throw new ConfigurationException(
            "hadoop.failure cannot be combined with hadoop.against, hadoop.match or hadoop.conditions.");
      }
      settings = ChosenFailure.applyTo(settings, failure);
    }
    return settings.selecting(job.replaceFirst("/[^,]*", ""));
  }

  @Override
  Goal goal(Settings settings) {
    String id = requireNonNull(job).replaceFirst(",.*", "").strip();
    boolean namesItsInput =
        RawConfiguration.element(execution.getConfiguration(), "jobs")
            .flatMap(all -> all.child(id))
            .flatMap(own -> own.child("input"))
            .isPresent();
    String other = typed("hadoop.against", against);
    ShrinkOptions options =
        new ShrinkOptions(
            other == null ? null : against(other, settings),
            TraceQuery.of(typed("hadoop.match", match), null).match(),
            conditions == null
                ? null
                : new RehearsalOptions(
                    RehearsalOptions.parseConditions(conditions), seed, JobPlan::id),
            Duration.ofSeconds(shrinkSeconds),
            shapingOptions("hadoop.against", "hadoop.conditions", "hadoop.seed"));
    return new ShrinkGoal(new NewSample(module().layout(), id, namesItsInput), options);
  }
}
