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
 * One run of one driver: a declared job, or one of its cases.
 *
 * @param id {@code job} or {@code job/case}
 * @param args with their placeholders replaced, as are the values of {@code properties}
 * @param timeout null for none
 * @param allowed ids of the findings that the POM accepts for this job
 * @param expect the rules that apply to this run; with an overridden input, those tied to the
 *     sample are gone already
 * @param expectedFolder where {@code expected/} is, or where it would be recorded
 * @param folder what keeps this run's {@code input/}, {@code output/} and {@code job.log}
 * @param readsFrom ids of the jobs whose output this one reads
 * @param paths for each hard-coded path that the POM declares, the local one that stands in for it
 * @param literals the arguments and the values of properties that had no placeholder, each by its
 *     index or its name
 * @param clock the time that the project's code sees; null for the real one
 * @param shownArgs the arguments for messages, with the POM's expressions in the place of their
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

  /** The id of a driver that {@code hadoop.mainClass} names. */
  public static final String ADHOC = "adhoc";

  /** Where the driver's input comes from. */
  public sealed interface Input {
    /** Returns what is read where it lies, or null if nothing is. */
    default @Nullable String location() {
      return null;
    }

    /** The driver makes its own data, or takes its paths from elsewhere. */
    record None() implements Input {}

    /** A folder of which the driver gets a copy, as {@code input}. */
    record Sample(Path folder) implements Input {}

    /** A path, glob or URI from the POM's {@code <input>}, read where it lies. */
    record InPlace(@Override String location) implements Input {}

    /**
     * A path, glob or URI from {@code hadoop.input}, read where it lies.
     *
     * @param leftOut the names of the job's checks that are tied to its sample
     */
    record Overridden(@Override String location, List<String> leftOut) implements Input {}
  }

  /**
   * Where the output is after the run.
   *
   * @param location an absolute path or a URI
   * @param overridden whether {@code hadoop.output} chose it
   */
  public record Output(String location, boolean overridden) {}

  /** Whether the job runs on the data that {@code expected/} and the sample's rules describe. */
  public boolean onSample() {
    return !(input instanceof Input.Overridden);
  }

  /** Returns the id of the job, of which this may be a case. */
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
