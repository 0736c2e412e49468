package dev.partwise.mojo;

import dev.partwise.check.Checker;
import dev.partwise.job.JobPlan;
import java.io.IOException;
import java.util.List;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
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

  @Override
  List<String> execute(List<JobPlan> plans) throws IOException {
    JobsRun run = run(Checker.Purpose.VERIFY);
    if (execution.getSource() == MojoExecution.Source.CLI) {
      new StaleClasses(session, project).check(plans);
    }
    return run.check(plans);
  }
}
