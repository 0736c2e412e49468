package dev.partwise.it.harness;

import dev.partwise.check.Checker;
import dev.partwise.check.Checks;
import dev.partwise.check.Verdict;
import dev.partwise.goal.ForkedJobRunner;
import dev.partwise.goal.Goal;
import dev.partwise.goal.JobEngine;
import dev.partwise.goal.Settings;
import dev.partwise.job.Against;
import dev.partwise.job.ClassPath;
import dev.partwise.job.Layout;
import dev.partwise.job.Libraries;
import dev.partwise.job.WorkerSetup;
import dev.partwise.job.config.Declaration;
import dev.partwise.job.config.JobReader;
import dev.partwise.job.plan.Overrides;
import dev.partwise.job.plan.Planner;
import dev.partwise.job.plan.Selection;
import dev.partwise.protocol.Mode;
import dev.partwise.report.Console;
import dev.partwise.report.ConsoleReport;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A project that Maven has compiled once. Its jobs then run through the engine, in real workers,
 * and without a further build. It may have no dependency but Hadoop.
 */
public final class CompiledProject implements Console, Closeable {
  private final Project project;
  private final Layout layout;
  private final List<Declaration> declared;
  private final ClassPath classPath;
  private final ForkedJobRunner runner;
  private final StringBuilder shown = new StringBuilder();

  public CompiledProject(Project project) throws Exception {
    project
        .mvn("compile", "dependency:build-classpath", "-Dmdep.outputFile=jars.txt")
        .expectSuccess();
    this.project = project;
    this.layout = new Layout(project.folder(), project.path("target"));
    this.declared =
        new JobReader(layout, Optional.empty(), Optional.empty(), Checker::allowableIds)
            .read(new JobsPom(project).declarations());
    List<Path> hadoop =
        Stream.of(project.read("jars.txt").split(File.pathSeparator)).map(Path::of).toList();
    this.classPath = ClassPath.of(hadoop, hadoop, List.of()).behind(project.path("target/classes"));
    WorkerSetup setup =
        new WorkerSetup(
            Path.of(System.getProperty("java.home")),
            List.of(),
            Map.of(),
            classPath,
            project.folder(),
            layout.runs(),
            Path.of(Maven.property("cache")),
            Instant.now(),
            true,
            false,
            true,
            null);
    this.runner =
        new ForkedJobRunner(
            setup,
            console(),
            false,
            new Libraries() {
              @Override
              public List<Path> sourceFolders() {
                return List.of(project.path("src/main/java"));
              }
            });
  }

  public ClassPath classPath() {
    return classPath;
  }

  /** Returns a version of the project that has another class path, and declares no job. */
  public Against revision(String name, ClassPath other) {
    return new Against.Revision(name, other, classPath, List.of(), List.of(), false);
  }

  /** Returns the engine for some jobs, as {@code hadoop.job} would select them. */
  public JobEngine engine(Checks checks, String jobs) throws IOException {
    return engine(checks, jobs, null, Map.of());
  }

  /** The same with {@code hadoop.input} and {@code hadoop.property.*}. */
  public JobEngine engine(
      Checks checks, String jobs, @Nullable Path input, Map<String, String> properties)
      throws IOException {
    Overrides overrides =
        new Overrides(
            new Selection(jobs),
            input == null ? null : input.toString(),
            null,
            null,
            null,
            properties,
            Mode.LOCAL);
    return new JobEngine(
        new Settings(overrides, null, false, false, false),
        checks,
        new Planner(layout, declared, overrides).plan(),
        runner);
  }

  /** Takes some jobs through a goal, and returns their verdicts. */
  public List<Verdict> run(Goal goal, String jobs) throws IOException {
    return run(goal, engine(goal.checks(), jobs));
  }

  public List<Verdict> run(Goal goal, JobEngine engine) throws IOException {
    shown.setLength(0);
    return goal.run(engine, console());
  }

  public Layout layout() {
    return layout;
  }

  /** Returns what the last goal has shown on the console. */
  public String shown() {
    return shown.toString();
  }

  /** Returns a job as {@code hadoop:run} shows it. */
  public String inFull(Verdict verdict) {
    shown.setLength(0);
    new ConsoleReport(this, new ConsoleReport.Style(false, true, true), project.folder())
        .job(verdict);
    return shown();
  }

  private ConsoleReport console() {
    return new ConsoleReport(this, new ConsoleReport.Style(true, true, true), project.folder());
  }

  @Override
  public void info(String line) {
    shown.append(line).append('\n');
  }

  @Override
  public void warn(String line) {
    info(line);
  }

  @Override
  public void error(String line) {
    info(line);
  }

  @Override
  public void close() throws IOException {
    runner.close();
  }
}
