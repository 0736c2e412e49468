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
 * The parameters of every goal that runs jobs. Their Javadoc is what {@code hadoop:help} prints.
 */
abstract class JobsMojo extends AbstractMojo {
  /**
   * The jobs, each as an element that is named by its id. A {@code mainClass} is enough; a job may
   * also have {@code input}, {@code args}, {@code properties}, {@code timeoutSeconds}, {@code
   * allow}, {@code paths}, {@code expect} and {@code cases}. Its sample is in {@code
   * src/test/hadoop/<id>/input}, and what it must write in {@code src/test/hadoop/<id>/expected}.
   */
  @Parameter @Nullable PlexusConfiguration jobs;

  /**
   * Hadoop properties for every job, which reach each {@code new Configuration()} as those of a
   * site file would. A job's own properties win over these, and {@code
   * -Dhadoop.property.NAME=value} over both.
   */
  @Parameter @Nullable PlexusConfiguration properties;

  /** The ids of findings that every job may have, each in a {@code finding} element. */
  @Parameter @Nullable PlexusConfiguration allow;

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

  /**
   * The jar that you give to {@code hadoop jar}, for the condition {@code packaged}. The default is
   * the one that packs most, among those that this build has made.
   */
  @Parameter(property = "hadoop.jar")
  @Nullable String jar;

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

  /**
   * Whether runs may share a JVM. A job that could leave traces there shares one only with its own
   * reruns.
   */
  @Parameter(property = "reuseForks", defaultValue = "true")
  boolean reuseForks;

  /**
   * How many JVMs may work at the same time: a number, or a multiple of the cores such as {@code
   * 0.5C}. Jobs still run one at a time and in order. The other JVMs start up for the next job, or
   * take some of the runs of a rehearsal. The default is the number of cores, up to 4.
   */
  @Parameter(property = "forkCount")
  @Nullable String forkCount;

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

  /** The session of Maven 4 has none. */
  @Inject PlexusContainer container;

  /** Reads the goal's own parameters. */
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

  /** Reads the parameters. A goal overrides this to refuse those that it cannot work with. */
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

  /** Returns the settings of a goal that runs each job many times. */
  Settings repeatable(Settings settings) {
    String goal = "hadoop:" + execution.getGoal();
    if (settings.overrides().output() != null) {
      throw new ConfigurationException(
          goal + " refuses hadoop.output: it runs each job many times.");
    }
    if (settings.overrides().mode() != Mode.LOCAL) {
      throw new ConfigurationException(goal + " runs in local mode only. Leave out hadoop.mode.");
    }
    return settings;
  }

  /**
   * Returns the options that change what a job does, and so belong in a command that repeats it.
   *
   * @param further the names of more properties that count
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
   * Returns a parameter as it was typed: Maven would trim it, and read a dollar sign as its own.
   */
  @Nullable String typed(String property, @Nullable String value) {
    return session.getUserProperties().getProperty(property, value);
  }

  /** Returns what finds the other version of a comparison. */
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
