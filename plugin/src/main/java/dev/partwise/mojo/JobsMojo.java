package dev.partwise.mojo;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.Checker;
import dev.partwise.check.Finding;
import dev.partwise.check.fault.explain.Explanations;
import dev.partwise.fork.Launch;
import dev.partwise.job.JobPlan;
import dev.partwise.report.ConsoleReport;
import dev.partwise.report.Execution;
import dev.partwise.report.SafeText;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.configuration.PlexusConfiguration;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.SessionData;
import org.jspecify.annotations.Nullable;

/**
 * The parameters of every goal that runs jobs. Their Javadoc is what {@code hadoop:help} prints.
 */
abstract class JobsMojo extends AbstractMojo {
  /**
   * The jobs, each as an element that is named by its id. A {@code mainClass} is enough; a job may
   * also have {@code input}, {@code args}, {@code properties}, {@code timeoutSeconds}, {@code
   * allow}, {@code expect} and {@code cases}. Its sample is in {@code src/test/hadoop/<id>/input},
   * and what it must write in {@code src/test/hadoop/<id>/expected}.
   */
  @Parameter @Nullable PlexusConfiguration jobs;

  /**
   * Hadoop properties for every job, which reach each {@code new Configuration()} as those of a
   * site file would. A job's own properties win over these, and {@code
   * -Dhadoop.property.NAME=value} over both.
   */
  @Parameter @Nullable PlexusConfiguration properties;

  /** The jobs to run, as {@code id} or {@code id/case}, with commas between; * is a wildcard. */
  @Parameter(property = "hadoop.job")
  @Nullable String job;

  /**
   * Runs one job on this file, folder or glob instead of its sample. It is read in place, relative
   * to where Maven was started. Checks that are tied to the sample are left out.
   */
  @Parameter(property = "hadoop.input")
  @Nullable String input;

  /** Makes one job write to this folder, which must not exist yet, and keeps it. */
  @Parameter(property = "hadoop.output")
  @Nullable String output;

  /** Runs this driver, which needs no declaration, under the id {@code adhoc}. */
  @Parameter(property = "hadoop.mainClass")
  @Nullable String mainClass;

  /**
   * The arguments for {@code hadoop.mainClass} or for one selected job, quoted as in a shell. The
   * default is {@code {input} {output}}.
   */
  @Parameter(property = "hadoop.args")
  @Nullable String args;

  /**
   * Where the jobs run: {@code local}, in one JVM; {@code minicluster}, on YARN and HDFS that are
   * started on this machine for the build; or {@code cluster}, on the one that your site files
   * describe.
   */
  @Parameter(property = "hadoop.mode", defaultValue = "local")
  String mode;

  /**
   * The folder with the site files for {@code hadoop.mode=cluster}. The default is the environment
   * variable {@code HADOOP_CONF_DIR}.
   */
  @Parameter(property = "hadoop.confDirectory")
  @Nullable String confDirectory;

  /** Runs no job. */
  @Parameter(property = "hadoop.skip", defaultValue = "false")
  boolean skip;

  /** Fails the build on a warning, too. */
  @Parameter(property = "hadoop.failOnWarning", defaultValue = "false")
  boolean failOnWarning;

  /** Reports jobs that fail, but lets the build go on. */
  @Parameter(property = "maven.test.failure.ignore", defaultValue = "false")
  boolean testFailureIgnore;

  /** Shows Hadoop's log as it is written, and how to start each job from an IDE. */
  @Parameter(property = "hadoop.verbose", defaultValue = "false")
  boolean verbose;

  /** Makes the jobs' JVM wait for a debugger on localhost:5005, and turns off the timeout. */
  @Parameter(property = "hadoop.debug", defaultValue = "false")
  boolean debug;

  /**
   * Arguments for the JVM that runs the jobs, read as Surefire reads them. An at sign and a
   * property's name in braces stand for the value that it has when the goal runs.
   */
  @Parameter(property = "argLine")
  @Nullable String argLine;

  /** Environment variables for the JVM that runs the jobs, in addition to Maven's own. */
  @Parameter @Nullable PlexusConfiguration environmentVariables;

  /** Whether jobs share a JVM. Each has its own class loader either way. */
  @Parameter(property = "reuseForks", defaultValue = "true")
  boolean reuseForks;

  /**
   * What the JDK for the jobs must provide in {@code toolchains.xml}, such as a {@code version}.
   * The default is the build's toolchain, or else the JDK that runs Maven.
   */
  @Parameter @Nullable Map<String, String> jdkToolchain;

  /**
   * Where to keep the files that make Hadoop start quickly, in a folder named {@code partwise}.
   * They can be deleted at any time.
   */
  @Parameter(property = "hadoop.cacheDirectory", defaultValue = "${user.home}/.cache")
  File cacheDirectory;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project;

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  MavenSession session;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  MojoExecution execution;

  @Inject RepositorySystem repositories;
  @Inject ToolchainManager toolchains;

  /** Does the goal's work on at least one job; returns the ids of those that failed. */
  abstract List<String> execute(List<JobPlan> plans) throws IOException;

  boolean isSkipped() {
    return skip;
  }

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    List<String> failed = new ArrayList<>();
    try {
      RawConfiguration.check(execution, project, session.getUserProperties(), getLog());
      if (isSkipped()) {
        getLog().info("Hadoop jobs are skipped.");
        return;
      }
      List<JobPlan> plans = new ModuleJobs(project, session, execution).plan(overrides());
      List<Finding> unused =
          mainClass == null
              ? new UnusedSamples(project, execution.getPlugin().getKey()).find()
              : List.of();
      unused.forEach(report(false)::finding);
      if (plans.isEmpty()) {
        getLog().info("No Hadoop job to run in this module.");
      } else {
        failed.addAll(execute(plans));
      }
      if (failOnWarning && !unused.isEmpty()) {
        failed.add("[unused-sample]");
      }
    } catch (ConfigurationException | IOException | UncheckedIOException | InvalidPathException e) {
      throw refusal(
          e instanceof UncheckedIOException unchecked ? requireNonNull(unchecked.getCause()) : e);
    }
    if (!failed.isEmpty() && !testFailureIgnore) {
      throw new MojoFailureException(safe("Hadoop jobs failed: " + String.join(", ", failed)));
    }
  }

  /** Has no cause, because Maven would print that one's message as it is. */
  private MojoExecutionException refusal(Exception cause) {
    getLog().debug(cause);
    // The message of a file system's exception is only the path; its type says what is wrong.
    boolean ours = cause instanceof ConfigurationException || cause.getClass() == IOException.class;
    String message = ours ? requireNonNull(cause.getMessage()) : cause.toString();
    if (cause instanceof InvalidPathException) {
      message += Explanations.of(message).map(fix -> ". " + fix).orElse("");
    }
    return new MojoExecutionException(safe(message));
  }

  private static String safe(String message) {
    return SafeText.message(message, MavenConsole.showsUnicode());
  }

  Overrides overrides() {
    return Overrides.of(job, input, output, mainClass, args, mode, session);
  }

  JobsRun run(Checker.Purpose purpose) throws IOException {
    Launch launch = new Launches(this).launch();
    return new JobsRun(
        launch,
        new Checker(purpose, failOnWarning),
        new MavenConsole(getLog()),
        report(
            (purpose == Checker.Purpose.VERIFY || purpose == Checker.Purpose.REHEARSE) && !verbose),
        Path.of(project.getBuild().getDirectory(), "hadoop-reports"),
        verbose,
        execution.getGoal() + "-" + execution.getExecutionId(),
        earlierExecutions());
  }

  private ConsoleReport report(boolean brief) {
    ConsoleReport.Style style =
        new ConsoleReport.Style(
            brief, MavenConsole.showsUnicode(), !session.getRequest().isInteractiveMode());
    return new ConsoleReport(new MavenConsole(getLog()), style, Overrides.startFolder(session));
  }

  @SuppressWarnings("unchecked")
  private List<Execution> earlierExecutions() {
    SessionData data = session.getRepositorySession().getData();
    // Two versions of the plugin have two such classes.
    Object key = List.of(Execution.class, project.getId());
    data.set(key, null, new ArrayList<Execution>());
    return (List<Execution>) data.get(key);
  }
}
