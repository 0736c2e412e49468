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
 * Compiles the project, runs its jobs, and makes the output of each its {@code expected} folder.
 * Nothing is recorded from a job that fails, that reads the output of one, or whose output differs
 * when it is run again.
 */
@Mojo(name = "record", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@Execute(phase = LifecyclePhase.TEST_COMPILE)
public final class RecordMojo extends JobsMojo {
  @Override
  Settings settings() {
    Settings settings = super.settings();
    List<String> changes = settings.overrides().changingOutput();
    if (!changes.isEmpty()) {
      throw new ConfigurationException(
          "hadoop:record refuses "
              + String.join(" and ", changes)
              + ": expected/ must be what the job, as the POM declares it, writes for its sample.");
    }
    return settings;
  }

  @Override
  Goal goal(Settings settings) {
    return new RecordGoal();
  }
}
