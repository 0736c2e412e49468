package dev.partwise.job;

import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.WorkerClasses;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Describes one run of a job: either as the POM declares it, or with changes such as another input
 * or simulated cluster conditions.
 *
 * @param classPath the class path to run on, or null for that of the current module
 * @param isRepeat whether the run must not use the JVM of the job's first run
 */
public record Variant(
    JobPlan plan, RunConditions conditions, @Nullable ClassPath classPath, boolean isRepeat) {

  public static Variant of(JobPlan plan) {
    return new Variant(plan, RunConditions.PLAIN, null, false);
  }

  public Variant under(RunConditions other) {
    return new Variant(plan, other, classPath, isRepeat);
  }

  public Variant on(ClassPath other) {
    return new Variant(plan, conditions, other, isRepeat);
  }

  /**
   * Returns a copy of this run that uses another JVM than the job's first run. That reveals output
   * which is stable within a JVM but changes in the next, such as the order of a {@code Set.of}.
   */
  public Variant inAnotherJvm() {
    return new Variant(plan, conditions, classPath, true);
  }

  /**
   * Returns a copy of this run in which the driver reads a copy of the folder {@code sample},
   * instead of the job's usual input.
   */
  public Variant reading(Path sample) {
    String location = plan.input().location();
    return (location == null ? this : redirecting(location, RunFiles.INPUT))
        .onAnyInput()
        .with(draft -> draft.input = new JobPlan.Input.Sample(sample));
  }

  /**
   * Returns a copy of this run without the rules that are true only for the job's test input, such
   * as line counts.
   */
  public Variant onAnyInput() {
    return with(draft -> draft.expect = draft.expect.forAnyInput());
  }

  /**
   * Returns a copy of this run with the path {@code from} replaced by {@code to}, for example to
   * read another copy of an earlier job's output. Only arguments and properties that contained a
   * placeholder, such as {@code {output:id}}, are changed.
   */
  public Variant redirecting(String from, String to) {
    return with(
        draft -> {
          for (int i = 0; i < draft.args.size(); i++) {
            if (!plan.literals().contains(Integer.toString(i))) {
              draft.args.set(i, draft.args.get(i).replace(from, to));
            }
          }
          draft.properties.replaceAll(
              (name, value) -> plan.literals().contains(name) ? value : value.replace(from, to));
          draft.paths.replaceAll((path, standIn) -> standIn.replace(from, to));
          if (draft.input instanceof JobPlan.Input.InPlace place) {
            draft.input = new JobPlan.Input.InPlace(place.location().replace(from, to));
          } else if (draft.input instanceof JobPlan.Input.Overridden given) {
            draft.input =
                new JobPlan.Input.Overridden(
                    given.location().replace(from, to),
                    given.leftOut(),
                    given.firstJob(),
                    given.pipelineInput());
          }
        });
  }

  public Variant within(Duration timeout) {
    return with(draft -> draft.timeout = timeout);
  }

  /**
   * Returns a copy of this run that writes its files to another folder, so that it does not
   * overwrite the files of the job's other runs.
   */
  public Variant keptIn(Path folder) {
    return with(
        draft -> {
          draft.output = new JobPlan.Output(folder.resolve(RunFiles.OUTPUT).toString(), false);
          draft.folder = folder;
        });
  }

  /** Returns a copy of this run with another main class, other arguments and other properties. */
  public Variant calling(String mainClass, List<String> args, Map<String, String> properties) {
    return with(
        draft -> {
          draft.mainClass = mainClass;
          draft.args = args;
          draft.properties = properties;
        });
  }

  /**
   * Returns a copy of this run whose messages show {@code written} instead of the driver's real
   * arguments. This lets messages show the POM's property expressions rather than their values.
   */
  public Variant showing(List<String> written) {
    return with(draft -> draft.shownArgs = written);
  }

  /**
   * Returns a copy of this run that uses the main class, arguments and properties of another
   * version of the same job.
   */
  public Variant callingLike(JobPlan other) {
    return calling(other.mainClass(), other.args(), other.properties())
        .with(
            draft -> {
              draft.literals = other.literals();
              draft.shownArgs = other.shownArgs();
            });
  }

  /**
   * Returns a run that submits no job, and only reads the files in {@code folder} as if they were
   * the job's output. The files are decoded with the job's codecs and classes.
   */
  public Variant listing(Path folder) {
    return converting(List.of())
        .with(draft -> draft.output = new JobPlan.Output(folder.toString(), true));
  }

  /**
   * Returns a run that submits no job and only copies files, decompressing and compressing them
   * according to their extensions.
   *
   * @param pairs each source file, followed by its destination
   */
  public Variant converting(List<Path> pairs) {
    return calling(
            WorkerClasses.FILE_TOOL, pairs.stream().map(Path::toString).toList(), plan.properties())
        .with(
            draft -> {
              draft.input = new JobPlan.Input.None();
              draft.paths.clear();
              draft.timeout = null;
            });
  }

  private Variant with(Consumer<Draft> change) {
    Draft draft = new Draft(plan);
    change.accept(draft);
    JobPlan changed =
        new JobPlan(
            plan.id(),
            draft.mainClass,
            draft.args,
            draft.properties,
            draft.input,
            draft.output,
            draft.timeout,
            plan.allowed(),
            draft.expect,
            plan.expectedFolder(),
            draft.folder,
            plan.readsFrom(),
            draft.paths,
            draft.literals,
            plan.clock(),
            draft.shownArgs);
    return new Variant(changed, conditions, classPath, isRepeat);
  }

  /** A mutable copy of a job's settings, used to build a changed {@link JobPlan}. */
  private static final class Draft {
    String mainClass;
    List<String> args;
    Map<String, String> properties;
    JobPlan.Input input;
    JobPlan.Output output;
    @Nullable Duration timeout;
    Expect expect;
    Path folder;
    List<String> shownArgs;
    Set<String> literals;
    final Map<String, String> paths;

    Draft(JobPlan plan) {
      mainClass = plan.mainClass();
      args = new ArrayList<>(plan.args());
      properties = new LinkedHashMap<>(plan.properties());
      input = plan.input();
      output = plan.output();
      timeout = plan.timeout();
      expect = plan.expect();
      folder = plan.folder();
      shownArgs = plan.shownArgs();
      literals = plan.literals();
      paths = new LinkedHashMap<>(plan.paths());
    }
  }
}
