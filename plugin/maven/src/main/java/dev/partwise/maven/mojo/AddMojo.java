package dev.partwise.maven.mojo;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.ConfigurationException;
import dev.partwise.job.config.ShellWords;
import dev.partwise.maven.add.NewJob;
import dev.partwise.protocol.files.Locations;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Declares a job in the POM, and copies its test input to src/test/hadoop. Without {@code
 * hadoop.mainClass}, lists the drivers that have no job yet.
 */
@Mojo(name = "add", aggregator = true, threadSafe = true)
@Execute(phase = LifecyclePhase.TEST_COMPILE)
public final class AddMojo extends AbstractMojo {
  /**
   * The fully qualified name of the job's driver, which is the class with the {@code main} method.
   */
  @Parameter(property = "hadoop.mainClass")
  @Nullable String mainClass;

  /**
   * A file, folder or glob of at most 10 MB, which is copied as the job's sample (its test input).
   * To read the output of another job instead, use <code>{output:id}</code>.
   */
  @Parameter(property = "hadoop.input")
  @Nullable String input;

  /**
   * The id of the new job. The default comes from the class name, such as {@code word-count} for
   * {@code WordCount}. Use {@code id/name} to add the input as a new test case of an existing job.
   */
  @Parameter(property = "hadoop.job")
  @Nullable String job;

  /**
   * The driver's arguments, quoted as in a shell. The default is <code>{input} {output}</code>. If
   * an argument names a file in the project, it is saved relative to project.basedir, so that the
   * job finds the file.
   */
  @Parameter(property = "hadoop.args")
  @Nullable String args;

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  MavenSession session;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  MojoExecution execution;

  @Override
  public void execute() throws MojoExecutionException {
    try {
      AdoptingBuild build = new AdoptingBuild(session, execution, getLog());
      if (mainClass == null && (job == null || !job.contains("/"))) {
        build.listDrivers();
        return;
      }
      String words = session.getUserProperties().getProperty("hadoop.args", args);
      Path start = Path.of(session.getSystemProperties().getProperty("user.dir"));
      build.add(
          new NewJob(
              job == null ? NewJob.idOf(requireNonNull(mainClass)) : job,
              requireNonNullElse(mainClass, ""),
              words == null ? null : ShellWords.split(words, "hadoop.args"),
              input == null || NewJob.sourceIn(input).isPresent()
                  ? input
                  : Locations.absolute(input, start)));
    } catch (ConfigurationException
        | IOException
        | UncheckedIOException
        | IllegalArgumentException e) {
      throw ModuleBuild.refusal(e, getLog());
    }
  }
}
