package dev.partwise.job;

import dev.partwise.protocol.Permissions;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is needed to run one driver once, for a declared job or for one of its test
 * cases.
 *
 * @param id {@code job} or {@code job/case}
 * @param args the driver's arguments. Placeholders such as {@code {input}} are already replaced,
 *     here and in {@code properties}.
 * @param timeout the time limit, or null if there is none
 * @param allowed the ids of the errors and warnings that the POM suppresses for this job
 * @param expect the rules that apply to this run. If the command line sets another input, the rules
 *     that are true only for the test input are already removed.
 * @param expectedFolder where {@code expected/} is, or where it would be recorded
 * @param folder the folder for this run's {@code input/}, {@code output/} and {@code job.log}
 * @param readsFrom the ids of the jobs whose output this job reads
 * @param paths maps each hard-coded path that the POM declares to the local path that it is
 *     redirected to
 * @param literals the indexes of the arguments, and the names of the properties, that contained no
 *     placeholder
 * @param clock the time that the project's code sees, or null for the real time
 * @param shownArgs the arguments as messages show them, with the POM's expressions instead of their
 *     values
 */
public record JobPlan(
    String id,
    String mainClass,
    List<String> args,
    Map<String, String> properties,
    Input input,
    Output output,
    @Nullable Duration timeout,
    Set<String> allowed,
    Expect expect,
    Path expectedFolder,
    Path folder,
    Set<String> readsFrom,
    Map<String, String> paths,
    Set<String> literals,
    @Nullable Instant clock,
    List<String> shownArgs) {

  /** The id of a job that is not declared in the POM, but started with {@code hadoop.mainClass}. */
  public static final String ADHOC = "adhoc";

  /** Where the driver's input comes from. */
  public sealed interface Input {
    /**
     * Returns the path, glob or URI of an input that is read in place, or null for any other kind
     * of input.
     */
    default @Nullable String location() {
      return null;
    }

    /**
     * Partwise supplies no input: the driver generates its own data, or gets its paths from
     * elsewhere.
     */
    record None() implements Input {}

    /** A folder of test input. The driver gets a copy of the folder, named {@code input}. */
    record Sample(Path folder) implements Input {}

    /**
     * A path, glob or URI from the POM's {@code <input>}, which is read in place and not copied.
     */
    record InPlace(@Override String location) implements Input {}

    /**
     * A path, glob or URI from {@code hadoop.input}, which is read in place and not copied.
     *
     * @param leftOut the names of the checks that are skipped because they only apply to the job's
     *     usual test input
     * @param firstJob the first job in the chain of jobs that produces this job's usual input; null
     *     if this job declares its own input
     * @param pipelineInput the value of {@code hadoop.input} if {@code firstJob} reads that input;
     *     null if this job reads that input directly
     */
    record Overridden(
        @Override String location,
        List<String> leftOut,
        @Nullable String firstJob,
        @Nullable String pipelineInput)
        implements Input {
      public Overridden(String location, List<String> leftOut) {
        this(location, leftOut, null, null);
      }
    }
  }

  /**
   * Where the output is after the run.
   *
   * @param location an absolute path or a URI
   * @param overridden whether the location was set with {@code hadoop.output}
   */
  public record Output(String location, boolean overridden) {}

  /**
   * Whether the job runs on its usual test input, so that {@code expected/} and all of its rules
   * apply.
   */
  public boolean onSample() {
    return !(input instanceof Input.Overridden);
  }

  /** Returns the job's id without the name of the case: {@code job} for {@code job/case}. */
  public String job() {
    return id.replaceFirst("/.*", "");
  }

  public Path log() {
    return folder.resolve("job.log");
  }

  public Permissions permissions() {
    return Permissions.of(allowed);
  }
}
