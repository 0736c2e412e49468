package dev.partwise.maven.mojo;

import dev.partwise.goal.CheckGoal;
import dev.partwise.goal.Goal;
import dev.partwise.goal.Settings;
import dev.partwise.goal.rehearse.RehearseGoal;
import dev.partwise.goal.verify.PackagedGoal;
import dev.partwise.goal.verify.VerifyGoal;
import dev.partwise.protocol.Mode;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Runs the jobs as part of a build, and fails it when their output is wrong or nothing says what it
 * should be.
 */
@Mojo(
    name = "verify",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
public final class VerifyMojo extends TestMojo {

  /** Also runs each job under the conditions of a cluster, as the goal {@code rehearse} does. */
  @Parameter(property = "hadoop.rehearse", defaultValue = "false")
  boolean rehearse;

  @Override
  Goal goal(Settings settings) {
    boolean possible =
        settings.overrides().mode() == Mode.LOCAL && settings.overrides().output() == null;
    if (rehearse && !possible) {
      getLog().info("The rehearsal is skipped: it needs local mode, and no hadoop.output.");
    }
    if (!possible) {
      return new VerifyGoal(new CheckGoal());
    }
    return new VerifyGoal(
        rehearse ? new RehearseGoal(rehearsalOptions()) : new PackagedGoal(rehearsalOptions()));
  }
}
