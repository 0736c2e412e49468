package dev.partwise.maven.mojo;

import static java.util.Objects.requireNonNull;

import dev.partwise.goal.Goal;
import dev.partwise.goal.Settings;
import dev.partwise.goal.rehearse.RehearsalOptions;
import dev.partwise.goal.shrink.NewSample;
import dev.partwise.goal.shrink.ShrinkGoal;
import dev.partwise.goal.shrink.ShrinkOptions;
import dev.partwise.goal.trace.TraceQuery;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import dev.partwise.job.config.Declaration;
import dev.partwise.maven.project.RawConfiguration;
import java.time.Duration;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the project, and makes a new case of the few lines of a large input that show the same
 * thing: a failure, a difference, an output line, or else every branch of the job.
 */
@Mojo(name = "shrink", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@Execute(phase = LifecyclePhase.TEST_COMPILE)
public final class ShrinkMojo extends JobsMojo {
  /** Keeps the lines on which the job differs from this git revision or jar. */
  @Parameter(property = "hadoop.against")
  @Nullable String against;

  /** Keeps the lines for which this regular expression is found in some output line. */
  @Parameter(property = "hadoop.match")
  @Nullable String match;

  /** Keeps the lines on which a rehearsal differs under these conditions. */
  @Parameter(property = "hadoop.conditions")
  @Nullable String conditions;

  /** The seed of that rehearsal. */
  @Parameter(property = "hadoop.seed", defaultValue = "1")
  long seed;

  /** After this many seconds, the smallest input so far is kept. */
  @Parameter(property = "hadoop.shrinkSeconds", defaultValue = "600")
  long shrinkSeconds;

  @Override
  Settings settings() {
    Settings settings = repeatable(super.settings());
    if (job == null || !job.matches("[^/*,]+(/[^/*,]+)?")) {
      throw new ConfigurationException(
          "hadoop:shrink needs one job and the name of its new case, as in -Dhadoop.job=revenue/bad-amount.");
    }
    return settings.selecting(Declaration.jobOf(job));
  }

  @Override
  Goal goal(Settings settings) {
    String id = requireNonNull(job);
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
