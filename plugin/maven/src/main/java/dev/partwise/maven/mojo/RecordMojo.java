package dev.partwise.maven.mojo;

import dev.partwise.goal.Goal;
import dev.partwise.goal.Settings;
import dev.partwise.goal.record.RecordGoal;
import dev.partwise.job.ConfigurationException;
import java.util.List;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Runs the jobs, and saves each job's output as its expected output (a snapshot in the {@code
 * expected} folder). Compiles the project first. A job is not recorded if it fails, if it reads the
 * output of a job that fails, or if a second run writes a different output.
 */
@Mojo(name = "record", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@Execute(phase = LifecyclePhase.TEST_COMPILE)
@UnusedParameters({"input", "mainClass", "args"})
public final class RecordMojo extends JobsMojo {
  @Override
  Settings settings() {
    Settings settings = super.settings();
    List<String> changes = settings.overrides().changingOutput();
    if (!changes.isEmpty()) {
      throw new ConfigurationException(
          "hadoop:record refuses "
              + String.join(" and ", changes)
              + ": expected/ must contain what the job writes for its own sample, with the settings in the POM. Record without that option, or put the setting in the POM.");
    }
    return settings;
  }

  @Override
  Goal goal(Settings settings) {
    return new RecordGoal();
  }
}
