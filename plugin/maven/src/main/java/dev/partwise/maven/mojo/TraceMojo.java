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
 * Runs a job or a pipeline, and shows the path of chosen records from their input lines through
 * map, combine and reduce to the output. Example: mvn hadoop:trace -Dhadoop.job=word-count
 * -Dhadoop.match=york
 */
@Mojo(name = "trace", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@Execute(phase = LifecyclePhase.TEST_COMPILE)
@UnusedParameters({"mode", "confDirectory"})
public final class TraceMojo extends JobsMojo {
  /**
   * A regular expression. Traces every input record, map output key or value, and output line that
   * contains a match.
   */
  @Parameter(property = "hadoop.match")
  @Nullable String match;

  /**
   * The input line to trace, as a file name and a line number such as {@code sales.txt:3}. Without
   * this and {@code hadoop.match}, the first input record is traced.
   */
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
