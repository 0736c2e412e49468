package dev.partwise.mojo;

import dev.partwise.check.Checker;
import dev.partwise.job.JobPlan;
import java.io.IOException;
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
  Overrides overrides() {
    Overrides overrides = super.overrides();
    List<String> changes = overrides.changingOutput();
    if (!changes.isEmpty()) {
      throw new ConfigurationException(
          "hadoop:record refuses "
              + String.join(" and ", changes)
              + ": expected/ must be what the job, as the POM declares it, writes for its sample.");
    }
    return overrides;
  }

  @Override
  List<String> execute(List<JobPlan> plans) throws IOException {
    // A job that is only there to be read from was not asked to be recorded.
    Selection selection = overrides().selection();
    return run(Checker.Purpose.RECORD).record(plans, plan -> selection.selects(plan.id()));
  }
}
