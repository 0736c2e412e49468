package dev.partwise.maven.mojo;

import dev.partwise.goal.Goal;
import dev.partwise.goal.Settings;
import dev.partwise.goal.trace.TraceGoal;
import dev.partwise.goal.trace.TraceQuery;
import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.Mode;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the project, runs one job, and shows the way of some records from their input lines to
 * the output.
 */
@Mojo(name = "trace", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@Execute(phase = LifecyclePhase.TEST_COMPILE)
public final class TraceMojo extends JobsMojo {
  /** A regular expression that is searched for in input records, keys and output lines. */
  @Parameter(property = "hadoop.match")
  @Nullable String match;

  /** One line of the input, such as {@code sales.txt:3}. The default is the first. */
  @Parameter(property = "hadoop.line")
  @Nullable String line;

  @Override
  Settings settings() {
    Settings settings = super.settings();
    if (settings.overrides().mode() != Mode.LOCAL) {
      throw new ConfigurationException(
          "hadoop:trace runs in local mode only. Leave out hadoop.mode.");
    }
    return settings;
  }

  @Override
  Goal goal(Settings settings) {
    return new TraceGoal(TraceQuery.of(typed("hadoop.match", match), line));
  }
}
