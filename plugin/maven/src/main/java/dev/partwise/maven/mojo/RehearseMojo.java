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
 * Tests the jobs under cluster conditions, such as small splits, more reducers and retried tasks,
 * and fails the build if a condition changes a job's output. Compiles the project first. The jobs
 * need no expected output, because each run is compared with a plain local run.
 */
@Mojo(
    name = "rehearse",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
@Execute(phase = LifecyclePhase.TEST_COMPILE)
@UnusedParameters({"output", "mode", "confDirectory"})
public final class RehearseMojo extends TestMojo {
  /**
   * When this goal is typed on the command line, only {@code hadoop.skip} skips it. Options such as
   * {@code skipTests} do not.
   */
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
