package dev.partwise.maven.mojo;

import dev.partwise.goal.CheckGoal;
import dev.partwise.goal.Goal;
import dev.partwise.goal.Settings;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JvmSettings;
import dev.partwise.job.plan.Overrides;
import dev.partwise.maven.project.MavenModule;
import dev.partwise.maven.project.RawConfiguration;
import dev.partwise.maven.project.RevisionJobs;
import dev.partwise.maven.revision.AgainstResolver;
import dev.partwise.protocol.Mode;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeSet;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.PlexusContainer;
import org.codehaus.plexus.configuration.PlexusConfiguration;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/**
 * The parameters shared by all goals that run jobs. {@code hadoop:help} prints the Javadoc of each
 * parameter.
 */
abstract class JobsMojo extends AbstractMojo {
  /**
   * The jobs to test. Each job is an element whose name is the job's id. Only {@code mainClass} is
   * required; a job may also have {@code input}, {@code args}, {@code properties}, {@code
   * timeoutSeconds}, {@code allow}, {@code paths}, {@code expect} and {@code cases}. Put the job's
   * sample (its test input) in {@code src/test/hadoop/<id>/input}, and its expected output in
   * {@code src/test/hadoop/<id>/expected}.
   */
  @Parameter @Nullable PlexusConfiguration jobs;

  /**
   * Hadoop properties for all jobs. Every {@code new Configuration()} sees them, as if they were in
   * a site file. A job's own properties override these, and {@code -Dhadoop.property.NAME=value}
   * overrides both.
   */
  @Parameter @Nullable PlexusConfiguration properties;

  /**
   * The errors and warnings to ignore for all jobs. Put each id, as it is printed in square
   * brackets, in a {@code finding} element.
   */
  @Parameter @Nullable PlexusConfiguration allow;

  /**
   * The jobs to run, separated by commas. Write {@code id} for a job with all its test cases, or
   * {@code id/case} for one case; * matches any text. The default is all jobs.
   */
  @Parameter(property = "hadoop.job")
  @Nullable String job;

  /**
   * Runs one job on this file, folder or glob instead of its sample (its test input). A relative
   * path starts at the folder in which Maven was started, and the data is not copied. Checks that
   * only make sense for the sample, such as the comparison with the expected output, are skipped.
   */
  @Parameter(property = "hadoop.input")
  @Nullable String input;

  /** Writes the output of one job to this folder, and keeps it. The folder must not exist yet. */
  @Parameter(property = "hadoop.output")
  @Nullable String output;

  /**
   * Runs this driver class without declaring it in the POM. The reports call the job {@code adhoc}.
   */
  @Parameter(property = "hadoop.mainClass")
  @Nullable String mainClass;

  /**
   * The arguments to pass to the driver, quoted as in a shell. They apply to {@code
   * hadoop.mainClass} or to the one selected job. The default is the job's own arguments, or else
   * <code>{input} {output}</code>.
   */
  @Parameter(property = "hadoop.args")
  @Nullable String args;

  /**
   * Where the jobs run. {@code local} uses Hadoop's local mode, in one JVM. {@code minicluster}
   * starts YARN and HDFS on this machine for the build. {@code cluster} uses the real cluster that
   * your site files describe.
   */
  @Parameter(property = "hadoop.mode", defaultValue = "local")
  String mode;

  /**
   * The folder that contains the cluster's site files, such as {@code core-site.xml}, for {@code
   * hadoop.mode=cluster}. The default is the environment variable {@code HADOOP_CONF_DIR}.
   */
  @Parameter(property = "hadoop.confDirectory")
  @Nullable String confDirectory;

  /**
   * The jar that you submit with {@code hadoop jar}. Partwise checks that it contains the libraries
   * that the jobs use, and the cluster condition {@code packaged} runs the jobs from it. The
   * default is this build's shaded or assembly jar, or else its plain jar.
   */
  @Parameter(property = "hadoop.jar")
  @Nullable String jar;

  /** Skips all Hadoop jobs. */
  @Parameter(property = "hadoop.skip", defaultValue = "false")
  boolean skip;

  /** Treats warnings as errors, so that a warning fails the build. */
  @Parameter(property = "hadoop.failOnWarning", defaultValue = "false")
  boolean failOnWarning;

  /** Reports failed jobs without failing the build. */
  @Parameter(property = "maven.test.failure.ignore", defaultValue = "false")
  boolean testFailureIgnore;

  /**
   * Prints more: Hadoop's log while it is written, how to start each job from an IDE, and the
   * result of every cluster condition that is tested.
   */
  @Parameter(property = "hadoop.verbose", defaultValue = "false")
  boolean verbose;

  /**
   * Makes the JVM that runs the jobs wait for a debugger on localhost:5005, and turns off the
   * timeout.
   */
  @Parameter(property = "hadoop.debug", defaultValue = "false")
  boolean debug;

  /**
   * Arguments for the JVM that runs the jobs, such as {@code -Xmx2g}, in the same syntax as
   * Surefire's {@code argLine}. As in Surefire, a property name in braces after an at sign is
   * replaced when the goal runs, so it can refer to a property that another plugin sets.
   */
  @Parameter(property = "argLine")
  @Nullable String argLine;

  /** Environment variables for the JVM that runs the jobs, in addition to Maven's own. */
  @Parameter @Nullable PlexusConfiguration environmentVariables;

  /**
   * Whether several jobs may run in the same JVM, which is faster. A job that could change the
   * JVM's state, as by setting a system property, never shares a JVM with other jobs. Set this to
   * false to start a new JVM for every run.
   */
  @Parameter(property = "reuseForks", defaultValue = "true")
  boolean reuseForks;

  /**
   * How many JVMs may work at the same time: a number, or a multiple of the CPU cores such as
   * {@code 0.5C}. Jobs still run one at a time and in order. The extra JVMs start up for the next
   * job, or run a job's cluster conditions in parallel. The default is the number of cores, up to
   * 4.
   */
  @Parameter(property = "forkCount")
  @Nullable String forkCount;

  /**
   * Selects the JDK that runs the jobs from {@code toolchains.xml}, for example by its {@code
   * version}. The default is the build's toolchain, or else the JDK that runs Maven.
   */
  @Parameter @Nullable Map<String, String> jdkToolchain;

  /**
   * Where to cache the files that make Hadoop start quickly. They go into a subfolder named {@code
   * partwise}, which you can delete at any time.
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

  /** Maven's component container. It is injected, because Maven 4's session does not provide it. */
  @Inject PlexusContainer container;

  /**
   * Creates the goal to run. A subclass overrides this method, and reads its own parameters here.
   */
  Goal goal(Settings settings) {
    return new CheckGoal();
  }

  boolean isSkipped() {
    return skip;
  }

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    build().run(isSkipped(), this::settings, this::goal);
  }

  ModuleBuild build() {
    return new ModuleBuild(module(), execution, getLog());
  }

  /**
   * Turns the parameters into settings. A subclass overrides this method to reject the parameters
   * that its goal does not support.
   */
  Settings settings() {
    Properties given = session.getUserProperties();
    Overrides overrides =
        Overrides.of(job, input, output, mainClass, args, mode, given, module().startFolder());
    JvmSettings jvm =
        new JvmSettings(
            overrides.mode(),
            RawConfiguration.argLine(execution, project, session),
            RawConfiguration.environment(execution),
            jdkToolchain,
            confDirectory,
            jar == null ? null : module().locate("hadoop.jar", jar),
            cacheDirectory.toPath(),
            reuseForks,
            JvmSettings.forkCount(forkCount, Runtime.getRuntime().availableProcessors()),
            debug,
            !"false".equals(given.getProperty("partwise.speedHooks")));
    return new Settings(overrides, jvm, failOnWarning, testFailureIgnore, verbose);
  }

  /**
   * Rejects an output folder, and any mode but local. A goal that runs each job many times supports
   * neither.
   */
  Settings repeatable(Settings settings) {
    String goal = "hadoop:" + execution.getGoal();
    if (settings.overrides().output() != null) {
      throw new ConfigurationException(
          goal
              + " refuses hadoop.output, because it runs each job many times. Remove hadoop.output.");
    }
    if (settings.overrides().mode() != Mode.LOCAL) {
      throw new ConfigurationException(goal + " runs in local mode only. Remove hadoop.mode.");
    }
    return settings;
  }

  /**
   * Returns the command-line options of this build that affect what a job does. Reports add them to
   * the Maven commands that they suggest, so that those commands run the job in the same way.
   *
   * @param further the names of more properties to include
   */
  List<String> shapingOptions(String... further) {
    List<String> words = new ArrayList<>();
    List<String> profiles = new ArrayList<>(session.getRequest().getActiveProfiles());
    profiles.removeAll(session.getSettings().getActiveProfiles());
    if (!profiles.isEmpty()) {
      words.add("-P" + String.join(",", profiles));
    }
    Properties given = session.getUserProperties();
    for (String name : new TreeSet<>(given.stringPropertyNames())) {
      if (name.matches("hadoop\\.(mainClass|args|property\\..*)")
          || List.of(further).contains(name)) {
        words.add("-D" + name + "=" + given.getProperty(name));
      }
    }
    return words;
  }

  /**
   * Returns a parameter exactly as it was typed on the command line. The value that Maven injects
   * is trimmed, and has its dollar signs interpreted as expressions.
   */
  @Nullable String typed(String property, @Nullable String value) {
    return session.getUserProperties().getProperty(property, value);
  }

  /**
   * Returns a resolver that finds, and if necessary builds, the version that {@code hadoop.against}
   * names.
   */
  AgainstResolver against(String text, Settings settings) {
    return new AgainstResolver(
        module(),
        execution,
        getLog(),
        text,
        revision -> {
          new ModuleBuild(module(), execution, getLog()).hideSecretsOf(revision);
          return new RevisionJobs(project, execution, settings.overrides()).plansWith(revision);
        });
  }

  MavenModule module() {
    return new MavenModule(project, session, repositories, toolchains, container);
  }
}
