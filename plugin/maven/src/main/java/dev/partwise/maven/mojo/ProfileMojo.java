package dev.partwise.maven.mojo;

import dev.partwise.goal.Goal;
import dev.partwise.goal.Settings;
import dev.partwise.goal.profile.ProfileGoal;
import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.Mode;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Compiles the project, and runs a job once on real data. Reports the kinds of record that make the
 * job fail, the largest keys, the slowest lines of code and the memory use. Name the data with
 * {@code -Dhadoop.input}.
 */
@Mojo(name = "profile", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@Execute(phase = LifecyclePhase.TEST_COMPILE)
@UnusedParameters({"output", "mode", "confDirectory"})
public final class ProfileMojo extends JobsMojo {
  @Override
  Settings settings() {
    Settings settings = super.settings();
    if (settings.overrides().output() != null) {
      throw new ConfigurationException(
          "hadoop:profile does not accept hadoop.output, because it skips bad records and its output may be incomplete. Use hadoop:run to keep an output.");
    }
    if (settings.overrides().mode() != Mode.LOCAL) {
      throw new ConfigurationException(
          "hadoop:profile runs in local mode only. Remove hadoop.mode.");
    }
    return settings;
  }

  @Override
  Goal goal(Settings settings) {
    return new ProfileGoal(shapingOptions());
  }
}
