package dev.partwise.it.harness;

import dev.partwise.check.Checker;
import dev.partwise.check.Verdict;
import dev.partwise.goal.ForkedJobRunner;
import dev.partwise.goal.JobRunner;
import dev.partwise.job.Against;
import dev.partwise.job.ClassPath;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Layout;
import dev.partwise.job.Libraries;
import dev.partwise.job.WorkerSetup;
import dev.partwise.job.config.ArgLine;
import dev.partwise.job.config.Declaration;
import dev.partwise.job.config.Element;
import dev.partwise.job.config.JobReader;
import dev.partwise.job.plan.Overrides;
import dev.partwise.job.plan.Planner;
import dev.partwise.maven.project.RawConfiguration;
import dev.partwise.maven.revision.BuiltVersion;
import dev.partwise.report.ConsoleReport;
import dev.partwise.report.Transcript;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * A project that Maven has read and compiled once. Its jobs then run directly through the engine,
 * in real worker JVMs, without another build. Findings that depend on the project's jar or
 * dependencies still need a real build.
 */
public final class CompiledProject implements Closeable {
  /** The worker JVM options that a test can set in addition to the POM's. */
  record Forks(List<String> jvmArguments, int count, boolean reuse) {}

  private final Project project;
  private final Layout layout;
  private final BuiltVersion built;
  private final Transcript transcript = new Transcript();
  private @Nullable ForkedJobRunner runner;
  private @Nullable Forks runnersForks;

  /**
   * Compiles a project.
   *
   * @param options the profiles and properties with which Maven reads the POM
   */
  public CompiledProject(Project project, String... options) throws IOException {
    Path file = project.path("target/compiled.txt");
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(
        List.of(
            "compile",
            Project.goal("class-path"),
            "-Dpartwise.module=" + project.folder(),
            "-Dpartwise.tree=" + project.folder(),
            "-Dpartwise.file=" + file));
    project.mvn(arguments.toArray(String[]::new)).expectSuccess();
    this.project = project;
    this.layout = new Layout(project.folder(), project.path("target"));
    this.built = BuiltVersion.read(file).orElseThrow();
  }

  /** Returns the jobs that this value of {@code hadoop.job} selects. */
  public Jobs jobs(String selection) {
    return new Jobs(this, selection);
  }

  public Jobs allJobs() {
    return jobs("*");
  }

  /** Stops this object's worker JVMs, and then runs a real Maven build of the project. */
  public Build mvn(String... arguments) throws IOException {
    close();
    return project.mvn(arguments);
  }

  public ClassPath classPath() {
    return built.classPath();
  }

  public Layout layout() {
    return layout;
  }

  /** Returns a version of the project that has another class path, and declares no job. */
  public Against revision(String name, ClassPath other) {
    return new Against.Revision(name, other, classPath(), List.of(), List.of(), false);
  }

  /** Returns what the last goal has shown on the console. */
  public String shown() {
    return transcript.toString();
  }

  /** Returns the console text that {@code hadoop:run} prints for a verdict. */
  public String inFull(Verdict verdict) {
    newConsole(false).job(verdict);
    return shown();
  }

  @Override
  public void close() throws IOException {
    if (runner != null) {
      runner.close();
      runner = null;
    }
  }

  ConsoleReport newConsole(boolean brief) {
    transcript.clear();
    return transcript.report(brief, project.folder());
  }

  List<JobPlan> plan(Overrides overrides) throws IOException {
    JobReader reader =
        new JobReader(layout, parameter("properties"), parameter("allow"), Checker::allowableIds);
    List<Declaration> declared = reader.read(parameter("jobs").orElseThrow());
    overrides.selection().checkAgainst(declared.stream().map(Declaration::id).toList());
    return new Planner(layout, declared, overrides).plan();
  }

  /** Returns the previous goal's runner, or a new one if the worker options have changed. */
  JobRunner runner(Forks forks) throws IOException {
    if (runner == null || !forks.equals(runnersForks)) {
      close();
      runnersForks = forks;
      runner =
          new ForkedJobRunner(
              setup(forks),
              transcript.report(true, project.folder()),
              false,
              new Libraries() {
                @Override
                public List<Path> sourceFolders() {
                  return List.of(project.path("src/main/java"));
                }
              });
    }
    return runner;
  }

  private WorkerSetup setup(Forks forks) throws IOException {
    List<String> arguments =
        new ArrayList<>(
            new ArgLine(project.folder()).split(parameter("argLine").orElseThrow().textOrEmpty()));
    arguments.addAll(forks.jvmArguments());
    Map<String, String> environment = new TreeMap<>();
    Xpp3Dom variables = built.configuration().getChild("environmentVariables");
    for (Xpp3Dom variable : variables == null ? new Xpp3Dom[0] : variables.getChildren()) {
      environment.put(variable.getName(), variable.getValue());
    }
    return new WorkerSetup(
        Path.of(System.getProperty("java.home")),
        arguments,
        environment,
        classPath(),
        project.folder(),
        layout.runs(),
        Path.of(Maven.property("cache")),
        Instant.now(),
        forks.reuse(),
        forks.count(),
        false,
        true,
        null);
  }

  private Optional<Element> parameter(String name) {
    return RawConfiguration.element(built.configuration(), name);
  }
}
