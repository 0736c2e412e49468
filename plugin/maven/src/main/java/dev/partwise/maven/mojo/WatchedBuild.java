package dev.partwise.maven.mojo;

import static java.util.Objects.requireNonNull;

import dev.partwise.goal.CheckGoal;
import dev.partwise.goal.ForkedJobRunner;
import dev.partwise.goal.Settings;
import dev.partwise.goal.watch.Watch;
import dev.partwise.goal.watch.WatchedModule;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Layout;
import dev.partwise.job.SourceFolders;
import dev.partwise.job.WorkerSetup;
import dev.partwise.maven.project.Lifecycle;
import dev.partwise.maven.project.MavenModule;
import dev.partwise.maven.project.ResourceCopies;
import dev.partwise.maven.project.SharedData;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.wording.Secrets;
import dev.partwise.report.ConsoleReport;
import dev.partwise.report.Origin;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * One module in {@code hadoop:watch}. Each module registers itself when Maven reaches it, and the
 * last module starts watching all of them.
 */
public record WatchedBuild(
    ModuleBuild build, Lifecycle lifecycle, boolean skipped, Supplier<Settings> parameters)
    implements WatchedModule {

  public void join() throws MojoExecutionException, MojoFailureException {
    try {
      build.checkConfiguration();
      if (build.execution().getSource() != MojoExecution.Source.CLI) {
        throw new ConfigurationException(
            "hadoop:watch runs until you stop it, so it cannot be bound to a build phase. Remove it from the POM's <executions>, and run it from the command line.");
      }
      Settings settings = settings();
      lifecycle.useFolders();
      List<WatchedModule> all = arrive();
      if (all.stream().anyMatch(module -> !((WatchedBuild) module).skipped())) {

        Optional<String> failure =
            new Watch(all, build.console(false, secrets()), keyboard()).run();
        if (failure.isPresent() && !settings.testFailureIgnore()) {
          throw new MojoFailureException(ModuleBuild.safe(failure.get()));
        }
      } else if (skipped) {
        build.log().info("Hadoop jobs are skipped.");
      }
    } catch (ConfigurationException | IOException | InvalidPathException e) {
      throw ModuleBuild.refusal(e, build.log());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new MojoExecutionException("The build was interrupted", e);
    }
  }

  @Override
  public String id() {
    return project().getId();
  }

  @Override
  public Layout layout() {
    return build.module().layout();
  }

  @Override
  public SourceFolders folders() {
    return lifecycle.folders();
  }

  @Override
  public List<Path> poms() {
    return Stream.iterate(project(), Objects::nonNull, MavenProject::getParent)
        .flatMap(each -> MavenModule.pomOf(each).stream())
        .toList();
  }

  @Override
  public Set<String> upstream() {
    return session().getProjectDependencyGraph().getUpstreamProjects(project(), true).stream()
        .map(MavenProject::getId)
        .collect(Collectors.toSet());
  }

  @Override
  public boolean lendsTests() {
    File tests = folders().testClasses().toFile();
    return session().getProjects().stream()
        .flatMap(other -> other.getArtifacts().stream())
        .anyMatch(library -> tests.equals(library.getFile()));
  }

  @Override
  public void compile(boolean tests) throws IOException {
    lifecycle.runThrough(tests ? "test-compile" : "process-classes");
  }

  @Override
  public List<Path> copiesLeftBy(Path deleted) {
    return new ResourceCopies(project()).leftBy(deleted);
  }

  @Override
  public Secrets secrets() throws IOException {
    return build.secrets();
  }

  @Override
  public Origin origin() throws IOException {
    return build.origin();
  }

  @Override
  public Settings settings() {
    return parameters.get();
  }

  @Override
  public List<JobPlan> plan(Settings settings) throws IOException {
    return skipped ? List.of() : build.plan(settings);
  }

  @Override
  public List<Finding> warnings(Settings settings, List<JobPlan> plans) throws IOException {
    return skipped ? List.of() : build.warnings(settings, plans);
  }

  @Override
  public WorkerSetup setup(Settings settings) throws IOException {
    // Maven finds a toolchain through the current project.
    session().setCurrentProject(project());
    return build.setup(settings, new CheckGoal());
  }

  @Override
  public ForkedJobRunner start(WorkerSetup setup, Settings settings, ConsoleReport console)
      throws IOException {
    return build.runner(setup, settings, console);
  }

  /**
   * Registers this module. Returns all modules in build order if this module is the last to
   * register, and otherwise an empty list.
   */
  private List<WatchedModule> arrive() {
    Map<String, Object> arrived =
        SharedData.of(session(), WatchedBuild.class.getName(), new HashMap<>());
    synchronized (arrived) {
      arrived.put(id(), this);
      if (!arrived.values().stream().allMatch(WatchedBuild.class::isInstance)) {
        throw new ConfigurationException(
            "hadoop:watch needs the same version of the plugin, with the same dependencies, in all modules.");
      }
      return arrived.size() < session().getProjects().size()
          ? List.of()
          : session().getProjects().stream()
              .map(each -> (WatchedModule) requireNonNull(arrived.get(each.getId())))
              .toList();
    }
  }

  @SuppressWarnings(
      "SystemConsoleNull") // On JDK 22 to 24, a pipe also has a console. That is harmless.
  private static @Nullable Reader keyboard() {
    java.io.Console terminal = System.console();
    return terminal == null ? null : terminal.reader();
  }

  private MavenProject project() {
    return build.module().project();
  }

  private MavenSession session() {
    return build.module().session();
  }
}
