package dev.partwise.mojo;

import dev.partwise.check.Checker;
import dev.partwise.model.Condition;
import dev.partwise.model.ConfigurationException;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Mode;
import dev.partwise.model.ShellWords;
import dev.partwise.pipeline.Settings;
import dev.partwise.plan.Overrides;
import dev.partwise.rehearse.RehearsalOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the project, runs and checks its jobs, and runs them again under the conditions of a
 * cluster. Fails the build when a condition changes a job's records. Needs no {@code expected}
 * folder.
 */
@Mojo(
    name = "rehearse",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
@Execute(phase = LifecyclePhase.TEST_COMPILE)
public final class RehearseMojo extends TestMojo {
  /** The options that change what a job does, and so belong in the command that repeats it. */
  private static final Pattern SHAPING =
      Pattern.compile("hadoop\\.(input|mainClass|args|property\\..*)");

  /**
   * The conditions to try, with commas between: {@code isolation}, {@code splits}, {@code
   * value-order}, {@code combiner}, {@code reducers}, {@code retries}, {@code fresh-objects} and
   * {@code environment}. The default is all. Isolation is always tried, since the others go on top
   * of it.
   */
  @Parameter(property = "hadoop.conditions")
  @Nullable String conditions;

  /** Decides where the input is cut, how values are reordered and how many reducers are added. */
  @Parameter(property = "hadoop.seed", defaultValue = "1")
  long seed;

  /** Whoever types the goal wants it run, whatever becomes of the tests. */
  @Override
  boolean isSkipped() {
    return execution.getSource() == MojoExecution.Source.CLI ? skip : super.isSkipped();
  }

  @Override
  Settings settings() {
    Settings settings =
        settings(
            Checker.Purpose.REHEARSE,
            new RehearsalOptions(Condition.parse(conditions), seed, this::options));
    Overrides overrides = settings.overrides();
    if (overrides.output() != null) {
      throw new ConfigurationException(
          "hadoop:rehearse refuses hadoop.output: it runs each job many times.");
    }
    if (overrides.mode() != Mode.LOCAL) {
      throw new ConfigurationException(
          "hadoop:rehearse stands in for a cluster, and runs in local mode only. Leave out hadoop.mode.");
    }
    return settings;
  }

  private String options(JobPlan plan) {
    List<String> words = new ArrayList<>();
    List<String> profiles = new ArrayList<>(session.getRequest().getActiveProfiles());
    profiles.removeAll(session.getSettings().getActiveProfiles());
    if (!profiles.isEmpty()) {
      words.add("-P" + String.join(",", profiles));
    }
    if (mainClass == null) {
      words.add("-Dhadoop.job=" + plan.id());
    }
    Properties given = session.getUserProperties();
    for (String name : new TreeSet<>(given.stringPropertyNames())) {
      if (SHAPING.matcher(name).matches()) {
        words.add("-D" + name + "=" + given.getProperty(name));
      }
    }
    return ShellWords.join(words);
  }
}
