package dev.partwise.maven.mojo;

import dev.partwise.goal.Settings;
import dev.partwise.job.ConfigurationException;
import dev.partwise.maven.project.Lifecycle;
import javax.inject.Inject;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.BuildPluginManager;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Runs and checks the jobs, and runs them again whenever you save a file, until you stop it. Maven
 * and the JVM for the jobs keep running, so each rerun is quick.
 */
@Mojo(name = "watch", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@UnusedParameters({"output"})
public final class WatchMojo extends JobsMojo {
  @Inject LifecycleExecutor lifecycles;
  @Inject BuildPluginManager plugins;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    new WatchedBuild(build(), new Lifecycle(module(), lifecycles, plugins), skip, this::settings)
        .join();
  }

  @Override
  Settings settings() {
    Settings settings = super.settings();
    if (settings.overrides().output() != null) {
      throw new ConfigurationException(
          "hadoop:watch refuses hadoop.output, because it runs each job many times. Remove hadoop.output.");
    }
    return settings;
  }
}
