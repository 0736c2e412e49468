package dev.partwise.mojo;

import dev.partwise.check.Checker;
import dev.partwise.pipeline.Settings;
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
  Settings settings() {
    return settings(Checker.Purpose.VERIFY, null);
  }
}
