package dev.partwise.job.plan;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Layout;
import dev.partwise.job.config.Declaration;
import dev.partwise.protocol.Mode;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.Staged;
import dev.partwise.protocol.files.Locations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Creates the plans for the selected jobs, ordered so that each job runs after the jobs whose
 * output it reads.
 */
public final class Planner {
  private static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(10);

  private final Layout layout;
  private final Overrides overrides;
  private final SampleChecks samples;
  private final Map<String, Declaration> declared = new LinkedHashMap<>();
  private final Map<String, String> outputs = new LinkedHashMap<>();
  private final Map<String, JobPlan> plans = new LinkedHashMap<>();

  /**
   * The id of the job to which {@code hadoop.input}, {@code hadoop.output} and {@code hadoop.args}
   * apply.
   */
  private @Nullable String overridden;

  public Planner(Layout layout, List<Declaration> declarations, Overrides overrides) {
    this.layout = layout;
    this.overrides = overrides;
    this.samples = new SampleChecks(layout, declarations);
    for (Declaration declaration : declarations) {
      declared.put(declaration.id(), declaration);
      outputs.put(
          declaration.id(), layout.run(declaration.id()).resolve(RunFiles.OUTPUT).toString());
    }
  }

  public List<JobPlan> plan() throws IOException {
    samples.check();
    List<String> ids = List.copyOf(declared.keySet());
    List<String> selected = overrides.selected(ids);
    overridden = overrides.needsOneJob() ? headOf(selected) : null;
    for (String id : selected) {
      add(id, List.of());
    }
    List<JobPlan> ordered = List.copyOf(plans.values());
    for (JobPlan plan : ordered) {
      String location = plan.input().location();
      if (plan.input() instanceof JobPlan.Input.Sample sample) {
        samples.checkLinks(sample.folder());
      } else if (location != null && !Locations.isUri(location)) {
        // This input is not a copied test input, so check only whether the path itself is a
        // broken symbolic link. The folders below it may be large, and may contain unrelated
        // broken links.
        samples.checkLink(Locations.root(location));
      }
    }
    new PathChecks(layout, ordered, overrides.mode()).check();
    return ordered;
  }

  /**
   * Returns the id of the only selected job. If several jobs are selected, they must form a chain,
   * and the id of the first job is returned. Every later job must depend on the first job's output
   * and have no input of its own.
   */
  private @Nullable String headOf(List<String> selected) {
    if (selected.size() < 2) {
      return selected.stream().findFirst().orElse(null);
    }
    List<String> heads =
        selected.stream()
            .filter(id -> sourcesOf(id).isEmpty() || hasOwnInput(requireNonNull(declared.get(id))))
            .toList();
    if (overrides.output() != null
        || overrides.args() != null
        || heads.size() != 1
        || !selected.stream()
            .allMatch(
                id -> id.equals(heads.get(0)) || follows(id, heads.get(0), new HashSet<>()))) {
      throw Overrides.tooManyJobs(selected);
    }
    return heads.get(0);
  }

  private static boolean hasOwnInput(Declaration job) {
    return job.input() == null
        ? Files.exists(job.samples().resolve(RunFiles.INPUT))
        : !job.input().contains("{output:");
  }

  private Set<String> sourcesOf(String id) {
    Declaration job = requireNonNull(declared.get(id));
    Placeholders placeholders = new Placeholders(id, outputs, this::asDriverSees);
    Stream.of(
            Stream.ofNullable(job.input()),
            job.args().stream(),
            job.properties().values().stream(),
            job.paths().values().stream())
        .flatMap(texts -> texts)
        .forEach(text -> placeholders.replace(text, "the settings", "", ""));
    return placeholders.readsFrom();
  }

  private boolean follows(String id, String head, Set<String> seen) {
    return seen.add(id)
        && sourcesOf(id).stream()
            .anyMatch(source -> source.equals(head) || follows(source, head, seen));
  }

  /**
   * Adds the plan of a job, after the plans of the jobs whose output it reads.
   *
   * @param readers the jobs that are waiting for this job, to detect a cycle
   */
  private void add(String id, List<String> readers) {
    List<String> chain = Stream.concat(readers.stream(), Stream.of(id)).toList();
    if (readers.contains(id)) {
      throw new ConfigurationException(
          "Jobs read each other's output in a circle: " + String.join(" reads ", chain) + ".");
    }
    if (!plans.containsKey(id)) {
      JobPlan plan = plan(requireNonNull(declared.get(id)), id.equals(overridden));
      plan.readsFrom().forEach(source -> add(source, chain));
      plans.put(id, plan);
    }
  }

  private JobPlan plan(Declaration job, boolean isOverridden) {
    Placeholders placeholders = new Placeholders(job.id(), outputs, this::asDriverSees);
    String given = isOverridden ? overrides.input() : null;
    JobPlan.Input input =
        given == null
            ? declaredInput(job, placeholders)
            : new JobPlan.Input.Overridden(
                given, sampleOnlyChecks(job), firstJobBefore(job, given), null);
    String keptOutput = isOverridden ? overrides.output() : null;
    String in = input.location() == null ? RunFiles.INPUT : asDriverSees(input.location());
    // A cluster cannot write to a local path given in hadoop.output. In that case the job
    // writes to its default output folder, and the files are copied to hadoop.output
    // afterwards.
    String out = keptOutput == null || isStaged(keptOutput) ? RunFiles.OUTPUT : keptOutput;

    List<String> typed =
        isOverridden ? requireNonNullElse(overrides.args(), job.args()) : job.args();
    List<String> args =
        typed.stream().map(arg -> placeholders.replace(arg, "the arguments", in, out)).toList();
    Map<String, String> properties = new LinkedHashMap<>(job.properties());
    properties.putAll(overrides.properties());
    Set<String> literals = literals(typed, properties);
    properties.replaceAll(
        (name, value) -> placeholders.replace(value, "the property " + name, in, out));
    Map<String, String> paths = new LinkedHashMap<>(job.paths());
    paths.replaceAll((from, to) -> standIn(to, placeholders.replace(to, "<paths>", in, out)));
    if (input instanceof JobPlan.Input.None && placeholders.usesInput()) {
      throw new ConfigurationException(
          "The job "
              + job.id()
              + " has no input: there is no "
              + layout.show(job.samples().resolve(RunFiles.INPUT))
              + ". Put a sample there, or name the data with -Dhadoop.input.");
    }

    input = withOverride(job, input, placeholders);
    boolean onSample = !(input instanceof JobPlan.Input.Overridden);
    return new JobPlan(
        job.id(),
        job.mainClass(),
        args,
        properties,
        input,
        new JobPlan.Output(
            keptOutput != null ? keptOutput : requireNonNull(outputs.get(job.id())),
            keptOutput != null),
        // The POM's timeout is meant for the small test input, so do not apply it to other
        // input, which may take much longer.
        onSample ? timeout(job) : null,
        job.allowed(),
        onSample ? job.expect() : job.expect().forAnyInput(),
        layout.samples(job.id()).resolve("expected"),
        layout.run(job.id()),
        placeholders.readsFrom(),
        paths,
        literals,
        job.clock(),
        args);
  }

  private static Set<String> literals(List<String> args, Map<String, String> properties) {
    Map<String, String> texts = new HashMap<>(properties);
    for (int i = 0; i < args.size(); i++) {
      texts.put(Integer.toString(i), args.get(i));
    }
    texts.values().removeIf(text -> text.contains("{input}") || text.contains("{output"));
    return texts.keySet();
  }

  /**
   * Returns the local path to which the POM's {@code <paths>} redirects a path that is hard-coded
   * in the job. A relative {@code <to>} value is resolved against the POM's folder.
   */
  private String standIn(String declared, String replaced) {
    if (Locations.isUri(declared) && !declared.startsWith("file:")) {
      throw new ConfigurationException(
          "A <to> in <paths> must be on this machine, but it is "
              + declared
              + ". Name a local file or folder.");
    }
    return declared.startsWith("{") ? replaced : Locations.absolute(replaced, layout.base());
  }

  /**
   * Returns the job's timeout. There is no default on a cluster, where a job may wait in a queue
   * for any length of time.
   */
  private @Nullable Duration timeout(Declaration job) {
    return job.timeout() == null && overrides.mode() == Mode.LOCAL
        ? DEFAULT_TIMEOUT
        : job.timeout();
  }

  private String asDriverSees(String location) {
    return isStaged(location) ? Staged.location(location) : location;
  }

  private boolean isStaged(String location) {
    return overrides.mode() != Mode.LOCAL && !Locations.isUri(location);
  }

  /**
   * Returns the input of a job that reads another job's output. If an earlier job in the chain
   * reads {@code hadoop.input}, the result is a {@link JobPlan.Input.Overridden}, because the data
   * no longer derives from the test input.
   */
  private JobPlan.Input withOverride(
      Declaration job, JobPlan.Input input, Placeholders placeholders) {
    if (overridden == null || overrides.input() == null || hasOwnInput(job)) {
      return input;
    }
    if (job.id().equals(overridden)
        && !placeholders.usesInput()
        && !placeholders.readsFrom().isEmpty()) {
      String first = firstJobOf(job.id(), new HashSet<>());
      throw new ConfigurationException(
          "The job "
              + job.id()
              + " would ignore hadoop.input, because it reads the output of "
              + String.join(" and ", placeholders.readsFrom())
              + " and has no {input} in its settings. To run the whole pipeline on that input, use -Dhadoop.job="
              + first
              + ","
              + job.id()
              + ".");
    }
    if (job.id().equals(overridden) || !follows(job.id(), overridden, new HashSet<>())) {
      return input;
    }
    String location =
        requireNonNullElse(
            input.location(),
            requireNonNull(outputs.get(placeholders.readsFrom().iterator().next())));
    return new JobPlan.Input.Overridden(
        location, sampleOnlyChecks(job), overridden, overrides.input());
  }

  /**
   * Returns the id of the first job that is skipped because {@code hadoop.input} is given to a
   * later job in a chain. Returns null if {@code job} reads no other job's output, or if {@code
   * given} is inside a job's output folder.
   */
  private @Nullable String firstJobBefore(Declaration job, String given) {
    String first = firstJobOf(job.id(), new HashSet<>());
    return first.equals(job.id()) || outputs.values().stream().anyMatch(given::startsWith)
        ? null
        : first;
  }

  /**
   * Returns the id of the first job in the chain that produces this job's input. It follows {@code
   * {output:id}} placeholders backwards until it reaches a job with an input of its own.
   */
  private String firstJobOf(String id, Set<String> seen) {
    return !seen.add(id) || hasOwnInput(requireNonNull(declared.get(id)))
        ? id
        : sourcesOf(id).stream().findFirst().map(source -> firstJobOf(source, seen)).orElse(id);
  }

  /**
   * Returns the names of the job's checks that are only valid for its usual test input. They are
   * skipped on any other input.
   */
  private List<String> sampleOnlyChecks(Declaration job) {
    List<String> checks = new ArrayList<>(job.expect().tiedToTheSample());
    if (Files.exists(layout.samples(job.id()).resolve("expected"))) {
      checks.add(0, "expected/");
    }
    return checks;
  }

  private JobPlan.Input declaredInput(Declaration job, Placeholders placeholders) {
    if (job.input() != null) {
      String location = placeholders.replaceInInput(job.input());
      return new JobPlan.Input.InPlace(Locations.absolute(location, layout.base()));
    }
    Path sample = job.samples().resolve(RunFiles.INPUT);
    return Files.exists(sample) ? new JobPlan.Input.Sample(sample) : new JobPlan.Input.None();
  }
}
