package dev.partwise.maven.mojo;

import dev.partwise.goal.Goal;
import dev.partwise.goal.Settings;
import dev.partwise.goal.rehearse.RehearseGoal;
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
    return repeatable(super.settings());
  }

  @Override
  Goal goal(Settings settings) {
    return new RehearseGoal(rehearsalOptions());
  }
}
