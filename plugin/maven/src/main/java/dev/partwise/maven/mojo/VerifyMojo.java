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
 * Tests the jobs as part of {@code mvn verify}. Fails the build if a job's output is wrong, or if a
 * job has neither an expected output nor rules (assertions) to check it.
 */
@Mojo(
    name = "verify",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
public final class VerifyMojo extends TestMojo {

  /** Also tests each job under cluster conditions, as the goal {@code rehearse} does. */
  @Parameter(property = "hadoop.rehearse", defaultValue = "false")
  boolean rehearse;

  @Override
  Goal goal(Settings settings) {
    boolean possible =
        settings.overrides().mode() == Mode.LOCAL && settings.overrides().output() == null;
    if (rehearse && !possible) {
      getLog()
          .info(
              "The rehearsal is skipped: jobs can only be tested under cluster conditions in local mode and without hadoop.output.");
    }
    if (!possible) {
      return new VerifyGoal(new CheckGoal());
    }
    return new VerifyGoal(
        rehearse ? new RehearseGoal(rehearsalOptions()) : new PackagedGoal(rehearsalOptions()));
  }
}
