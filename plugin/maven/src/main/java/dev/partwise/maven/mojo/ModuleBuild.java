package dev.partwise.maven.mojo;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.failure.advice.KnownErrors;
import dev.partwise.goal.ForkedJobRunner;
import dev.partwise.goal.Goal;
import dev.partwise.goal.JobEngine;
import dev.partwise.goal.Settings;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import dev.partwise.job.WorkerSetup;
import dev.partwise.job.config.ArgLine;
import dev.partwise.job.plan.Pipeline;
import dev.partwise.job.plan.UnusedSamples;
import dev.partwise.maven.jar.JavaTooNew;
import dev.partwise.maven.jar.ModulePackaging;
import dev.partwise.maven.jar.ProjectLibraries;
import dev.partwise.maven.project.BuildSecrets;
import dev.partwise.maven.project.CachedSamples;
import dev.partwise.maven.project.MavenModule;
import dev.partwise.maven.project.ModuleJobs;
import dev.partwise.maven.project.RawConfiguration;
import dev.partwise.maven.project.SharedData;
import dev.partwise.maven.project.StaleClasses;
import dev.partwise.maven.project.WorkerSetupResolver;
import dev.partwise.maven.revision.CurrentCommit;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Mode;
import dev.partwise.protocol.wording.Secrets;
import dev.partwise.report.ConsoleReport;
import dev.partwise.report.Execution;
import dev.partwise.report.Origin;
import dev.partwise.report.ReportFolder;
import dev.partwise.report.SafeText;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Runs one execution of a goal in one module, and turns its result into the build's success or
 * failure.
 */
public record ModuleBuild(MavenModule module, MojoExecution execution, Log log) {

  /**
   * Runs the goal unless it is skipped. The parameters are read here, so that an invalid value is
   * reported like any other configuration error, and cannot fail a skipped goal.
   */
  public void run(boolean skipped, Supplier<Settings> parameters, Function<Settings, Goal> goal)
      throws MojoExecutionException, MojoFailureException {
    Secrets secrets = Secrets.NONE;
    try {
      checkConfiguration();
      if (skipped) {
        log.info("Hadoop jobs are skipped.");
        return;
      }
      secrets = secrets();
      Settings settings = parameters.get();
      List<String> failed = run(settings, goal.apply(settings), secrets);
      if (!failed.isEmpty() && !settings.testFailureIgnore()) {
        throw new MojoFailureException(safe("Hadoop jobs failed: " + String.join(", ", failed)));
      }
    } catch (ConfigurationException | IOException | InvalidPathException e) {
      throw without(secrets, refusal(e, log));
    } catch (UncheckedIOException e) {
      throw without(secrets, refusal(requireNonNull(e.getCause()), log));
    }
  }

  private static MojoExecutionException without(Secrets secrets, MojoExecutionException refusal) {
    return new MojoExecutionException(secrets.hideIn(requireNonNull(refusal.getMessage())));
  }

  void checkConfiguration() throws IOException {
    RawConfiguration.check(execution, module.session(), module.project());
  }

  Secrets secrets() throws IOException {
    Secrets shared =
        SharedData.of(module.session(), List.of(Secrets.class, execution), new Secrets(Map.of()));
    shared.add(SafeText.inAnySpelling(BuildSecrets.of(module.session(), execution)));
    return shared;
  }

  /**
   * Hides the secrets in another revision's plugin configuration too, in this execution's console
   * output and reports.
   */
  public void hideSecretsOf(Xpp3Dom revision) throws IOException {
    secrets()
        .add(
            SafeText.inAnySpelling(BuildSecrets.ofRevision(module.session(), execution, revision)));
  }

  ConsoleReport console(boolean brief, Secrets secrets) {
    ConsoleReport.Style style =
        new ConsoleReport.Style(
            brief, MavenConsole.showsUnicode(), !module.session().getRequest().isInteractiveMode());
    return new ConsoleReport(new MavenConsole(log, secrets), style, module.startFolder());
  }

  List<JobPlan> plan(Settings settings) throws IOException {
    List<JobPlan> plans =
        new ModuleJobs(module.project(), module.session(), execution)
            .plan(settings.overrides(), note -> log.info(safe(note)));
    return settings.overrides().mode() == Mode.LOCAL ? plans : withoutClocks(plans);
  }

  private List<JobPlan> withoutClocks(List<JobPlan> plans) {
    Set<String> leftOut = new LinkedHashSet<>();
    for (JobPlan plan : plans) {
      if (plan.clock() != null || !Collections.disjoint(plan.readsFrom(), leftOut)) {
        leftOut.add(plan.id());
      }
    }
    String notice =
        "A <clock> can only fix the time in local mode, so these jobs are skipped: "
            + String.join(", ", leftOut)
            + ".";
    if (!leftOut.isEmpty() && leftOut.size() == plans.size()) {
      throw new ConfigurationException(
          notice + " That leaves no job to run. Remove hadoop.mode, or select other jobs.");
    }
    if (!leftOut.isEmpty()) {
      log.warn(safe(notice));
    }
    return plans.stream().filter(plan -> !leftOut.contains(plan.id())).toList();
  }

  WorkerSetup setup(Settings settings, Goal goal) throws IOException {
    List<String> arguments =
        new ArrayList<>(new ArgLine(module.layout().base()).split(settings.jvm().argLine()));
    if (goal.instrumentsClasses()) {
      // Remove JaCoCo's agent. This goal instruments the classes itself, and a class cannot be
      // instrumented twice. Also, the goal's runs should not count towards the project's
      // coverage.
      arguments.removeIf(argument -> argument.matches("-javaagent:[^=]*jacoco[^=/]*(=.*)?"));
    }
    return new WorkerSetupResolver(module, settings.jvm()).resolve(arguments);
  }

  ForkedJobRunner runner(WorkerSetup setup, Settings settings, ConsoleReport console)
      throws IOException {
    return new ForkedJobRunner(
        setup,
        console,
        settings.verbose(),
        new ProjectLibraries(
            module, new ModulePackaging(module, setup.classPath(), settings.jvm().jar())));
  }

  /**
   * Runs the goal, and returns the ids of whatever fails the build: jobs, and warnings about the
   * module as a whole.
   */
  private List<String> run(Settings settings, Goal goal, Secrets secrets) throws IOException {
    ConsoleReport console = console(goal.brief() && !settings.verbose(), secrets);
    try (LazyRunner runner =
        new LazyRunner(() -> runner(setup(settings, goal), settings, console))) {
      if (new ModuleJobs(module.project(), module.session(), execution)
          .willRunASample(settings.overrides())) {
        runner.startJvm();
      }
      List<JobPlan> plans = plan(settings);
      List<Finding> warnings = warnings(settings, plans);
      warnings.forEach(console::finding);
      Pipeline.warningAboutSkippedJobs(plans).ifPresent(warning -> log.warn(safe(warning)));
      List<String> failed = new ArrayList<>();
      if (plans.isEmpty()) {
        log.info("No Hadoop job to run in this module.");
      } else {
        if (execution.getSource() == MojoExecution.Source.LIFECYCLE) {
          new CachedSamples(module, execution, log).check();
        }
        JobEngine engine =
            new JobEngine(
                settings.overrides(), settings.failOnWarning(), goal.checks(), plans, runner.get());
        boolean compilesNothing = execution.getMojoDescriptor().getExecutePhase() == null;
        if (compilesNothing && execution.getSource() == MojoExecution.Source.CLI) {
          new StaleClasses(module.session(), module.project()).check(plans);
        }
        failed.addAll(goal.execute(engine, console, reports(secrets)));
      }
      if (settings.failOnWarning() && !warnings.isEmpty()) {
        failed.add("[" + warnings.get(0).id() + "]");
      }
      return failed;
    }
  }

  /**
   * Returns the warnings about the module as a whole, such as a folder of test input that no job
   * uses.
   */
  List<Finding> warnings(Settings settings, List<JobPlan> plans) throws IOException {
    List<Finding> warnings = new ArrayList<>();
    if (settings.overrides().mainClass() == null) {
      warnings.addAll(
          UnusedSamples.find(
              module.layout(),
              RawConfiguration.inAnyBuild(module.project(), execution.getPlugin().getKey())));
    }
    if (plans.stream().anyMatch(plan -> !plan.allowed().contains(Finding.JAVA_TOO_NEW))) {
      JavaTooNew.find(module.project()).ifPresent(warnings::add);
    }
    return warnings;
  }

  Origin origin() throws IOException {
    MavenProject project = module.project();
    return new Origin(
        project.getGroupId() + ":" + project.getArtifactId() + ":" + project.getVersion(),
        CurrentCommit.describe(module.layout().base()).orElse(null));
  }

  private ReportFolder reports(Secrets secrets) throws IOException {

    // Two versions of the plugin in one build must not share this value. The key therefore
    // contains a class of the plugin, which each version loads separately.
    Object key = List.of(Execution.class, module.project().getId());

    return new ReportFolder(
        module.layout().reports(),
        execution.getGoal() + "-" + execution.getExecutionId(),
        SharedData.of(module.session(), key, new ArrayList<>()),
        secrets,
        origin());
  }

  /**
   * Turns an exception into a build error. The error has no cause attached, because Maven would
   * print the cause's message with its secrets and control characters.
   */
  public static MojoExecutionException refusal(Exception cause, Log log) {
    log.debug(cause);
    // A file system exception has only the path as its message, so its type must be shown too.
    boolean ours =
        cause instanceof ConfigurationException
            || cause.getClass() == IOException.class
            || cause instanceof InterruptedIOException;
    String message = ours ? requireNonNull(cause.getMessage()) : cause.toString();
    if (cause instanceof InvalidPathException) {
      message += KnownErrors.of(message).map(fix -> ". " + fix).orElse("");
    }
    return new MojoExecutionException(safe(message));
  }

  static String safe(String message) {
    return SafeText.message(message, MavenConsole.showsUnicode());
  }
}
