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
 * One run of a plan: as it is declared, or with something changed.
 *
 * @param classPath null for the module's own
 */
public record Variant(JobPlan plan, RunConditions conditions, @Nullable ClassPath classPath) {

  public static Variant of(JobPlan plan) {
    return new Variant(plan, RunConditions.PLAIN, null);
  }

  public Variant under(RunConditions other) {
    return new Variant(plan, other, classPath);
  }

  public Variant on(ClassPath other) {
    return new Variant(plan, conditions, other);
  }

  /** Gives the driver a copy of this folder as its input, wherever it was given the plan's. */
  public Variant reading(Path sample) {
    String location = plan.input().location();
    return (location == null ? this : redirecting(location, RunFiles.INPUT))
        .onAnyInput()
        .with(draft -> draft.input = new JobPlan.Input.Sample(sample));
  }

  /** Leaves out the rules that are tied to the plan's sample. */
  public Variant onAnyInput() {
    return with(draft -> draft.expect = draft.expect.forAnyInput());
  }

  /**
   * Gives the driver one place wherever it was given another, such as the output of a job that it
   * reads.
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
          }
        });
  }

  public Variant within(Duration timeout) {
    return with(draft -> draft.timeout = timeout);
  }

  /** Keeps the run's files in another folder, so that those of the plan's own run stay. */
  public Variant keptIn(Path folder) {
    return with(
        draft -> {
          draft.output = new JobPlan.Output(folder.resolve(RunFiles.OUTPUT).toString(), false);
          draft.folder = folder;
        });
  }

  /** Starts another main class, or gives the driver other arguments and properties. */
  public Variant calling(String mainClass, List<String> args, Map<String, String> properties) {
    return with(
        draft -> {
          draft.mainClass = mainClass;
          draft.args = args;
          draft.properties = properties;
        });
  }

  /** Has messages show these in place of the arguments. */
  public Variant showing(List<String> written) {
    return with(draft -> draft.shownArgs = written);
  }

  /** Starts the driver as another version of the same job does. */
  public Variant callingLike(JobPlan other) {
    return calling(other.mainClass(), other.args(), other.properties())
        .with(
            draft -> {
              draft.literals = other.literals();
              draft.shownArgs = other.shownArgs();
            });
  }

  /** Runs no job, and has this folder as its output, decoded with the job's codecs and classes. */
  public Variant listing(Path folder) {
    return converting(List.of())
        .with(draft -> draft.output = new JobPlan.Output(folder.toString(), true));
  }

  /**
   * Runs no job, but copies each of these files to the one that follows it, from and to the codecs
   * that their names choose.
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
    return new Variant(changed, conditions, classPath);
  }

  /** The parts of a plan that a variant may change. */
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
