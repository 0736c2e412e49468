package dev.partwise.mojo;

import dev.partwise.check.Checker;
import dev.partwise.engine.Settings;
import dev.partwise.goal.Goal;
import dev.partwise.goal.RehearseGoal;
import dev.partwise.model.ConfigurationException;
import dev.partwise.model.Mode;
import dev.partwise.plan.Overrides;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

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
  /** Whoever types the goal wants it run, whatever becomes of the tests. */
  @Override
  boolean isSkipped() {
    return execution.getSource() == MojoExecution.Source.CLI ? skip : super.isSkipped();
  }

  @Override
  Settings settings() {
    Settings settings = settings(Checker.Purpose.REHEARSE);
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

  @Override
  Goal goal(Settings settings) {
    return new RehearseGoal(rehearsalOptions());
  }
}
