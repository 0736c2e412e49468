package dev.partwise.goal.compare;

import dev.partwise.check.Verdict;
import dev.partwise.check.compare.OutputComparison;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.goal.JobEngine;
import dev.partwise.job.Against;
import dev.partwise.job.ComparisonOptions;
import dev.partwise.job.JobPlan;
import dev.partwise.job.PackagedJob;
import dev.partwise.job.Variant;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.wording.Raw;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * Runs the jobs of another git revision or of a released jar, with the current input and the
 * current checks.
 */
public final class OtherVersion {
  /**
   * Matches the name of the folder in which the other version of a job writes its output. A
   * downstream job may put its input path into its records, so this name is ignored when the
   * versions are compared.
   */
  private static final String OUTPUT_FOLDER = "/against(?=/output\\b)";

  /** Runs a job with the given settings, and checks the result. */
  public interface Judge {
    Verdict judge(Variant variant) throws IOException;
  }

  private final Judge judge;
  private final JobEngine engine;
  private final Against against;

  /**
   * The location of each output that the other revision or jar has written, by job id. That
   * version's downstream jobs read their input from there.
   */
  private final Map<String, String> outputs = new HashMap<>();

  private final Set<String> failed = new HashSet<>();

  public OtherVersion(JobEngine engine, Against against, Judge judge) {
    this.judge = judge;
    this.engine = engine;
    this.against = against;
  }

  /**
   * Runs the other version of a job and returns its verdict.
   *
   * @param here the verdict on the current version's run of the same job
   */
  public Verdict run(Verdict here) throws IOException {
    JobPlan plan = here.plan();
    Variant variant = declared(plan).keptIn(plan.folder().resolve("against"));
    for (JobPlan source : engine.plans()) {
      String output = outputs.get(source.id());
      if (output != null && plan.readsFrom().contains(source.id())) {
        variant = variant.redirecting(source.output().location(), output);
      }
    }
    if (against instanceof Against.Jar jar) {
      PackagedJob release = engine.libraries().release(jar.path(), plan, here.outcome());
      variant =
          variant
              .on(release.classPath())
              .under(
                  new RunConditions(
                      Set.of(Condition.PACKAGED), 0, true, RunConditions.Recording.NOTHING))
              .calling(release.mainClass(), variant.plan().args(), variant.plan().properties());
    } else {
      variant = variant.on(((Against.Revision) against).classPath());
    }
    Verdict there = judge.judge(variant);
    if (there.outcome().ranThrough()) {
      outputs.put(plan.id(), variant.plan().output().location());
    } else {
      failed.add(plan.id());
    }
    return there;
  }

  /**
   * Returns the job as the other revision or jar declares it, but with the input of the current
   * build.
   */
  private Variant declared(JobPlan plan) {
    JobPlan theirs = ownPlanFor(plan).orElse(null);
    if (theirs == null) {
      return Variant.of(plan);
    }
    Variant own =
        plan.input() instanceof JobPlan.Input.Sample sample
            ? Variant.of(theirs).reading(sample.folder())
            : Variant.of(theirs);
    return Variant.of(plan).callingLike(own.plan());
  }

  private Optional<JobPlan> ownPlanFor(JobPlan plan) {
    return against instanceof Against.Revision revision
        ? revision.plans().stream().filter(each -> each.id().equals(plan.id())).findFirst()
        : Optional.empty();
  }

  /**
   * Returns an error message if the job has an upstream job in the other revision that it does not
   * have in the current build. The two versions then cannot be run on the same input.
   */
  public Optional<String> otherSources(JobPlan plan) {
    return ownPlanFor(plan)
        .filter(theirs -> !plan.readsFrom().containsAll(theirs.readsFrom()))
        .map(
            theirs ->
                "In "
                    + against.name()
                    + " the job reads the output of "
                    + String.join(" and ", theirs.readsFrom())
                    + ", but in this build it does not. So the two versions cannot be run on the same input.");
  }

  /**
   * Returns the id of an upstream job that left no output in the other revision or jar. Returns
   * empty if there is no such job.
   */
  public Optional<String> failedSourceOf(JobPlan plan) {
    Optional<String> source = plan.readsFrom().stream().filter(failed::contains).findFirst();
    source.ifPresent(any -> failed.add(plan.id()));
    return source;
  }

  /**
   * Returns the reason, if there is one, why the run of the other revision or jar cannot be
   * compared. Either its driver class is missing, or it changed something outside its output
   * folder.
   */
  public Optional<String> obstacle(Verdict there) {
    if (there.outcome().end() instanceof DriverEnd.NotFound) {
      return Optional.of(against.name() + " lacks the driver " + there.plan().mainClass() + ".");
    }
    return there
        .outcome()
        .outsideChange()
        .map(
            change ->
                "In "
                    + against.name()
                    + " the job "
                    + change
                    + ", so comparing the output would miss part of its result.");
  }

  /**
   * Compares the outputs of two versions of a job, which must both be readable. If the other
   * version is a jar, package names are ignored, because shading may have relocated the records'
   * classes.
   */
  public OutputComparison compare(Verdict there, Verdict here) throws IOException {
    UnaryOperator<ScannedFile> view =
        against instanceof Against.Jar ? ScannedFile::withoutPackages : UnaryOperator.identity();
    return OutputComparison.ofRuns(
        here.plan(),
        optionsFor(here),
        there.output().stream().map(view).toList(),
        here.output().stream().map(view).toList());
  }

  /**
   * Compares selected output lines of the two versions of a job. Ignores the order of the lines and
   * which file they are in.
   */
  public OutputComparison compareRecords(
      Verdict here, List<ScannedFile> theirs, List<ScannedFile> ours) throws IOException {
    return OutputComparison.ofRecords(
        here.plan(), optionsFor(here), theirs, ours, file -> "the output");
  }

  private ComparisonOptions optionsFor(Verdict here) {
    ComparisonOptions options = here.plan().expect().options();

    List<String> moved = new ArrayList<>();
    if (against instanceof Against.Revision revision) {
      revision.roots().forEach(root -> moved.add(Pattern.quote(Raw.of(root.toString()))));
    }
    if (!here.plan().readsFrom().isEmpty()) {
      moved.add(OUTPUT_FOLDER);
    }
    return moved.isEmpty() ? options : options.ignoring(Pattern.compile(String.join("|", moved)));
  }

  /**
   * Returns the files that the driver's last MapReduce job wrote, if it wrote them to a sibling of
   * the output folder that the driver was given.
   */
  public List<ScannedFile> besideTheOutput(Verdict run) throws IOException {
    JobPlan plan = run.plan();
    for (Observation.Destination last : run.outcome().observations(Observation.Destination.class)) {
      Path folder = plan.folder().resolve(last.place()).normalize();
      if (folder.startsWith(plan.folder())
          && !folder.startsWith(plan.output().location())
          && Files.isDirectory(folder)) {
        return ScannedFile.scan(
                engine
                    .run(Variant.of(plan).keptIn(plan.folder().resolve(".listing")).listing(folder))
                    .files())
            .stream()
            .filter(file -> file.text() != null)
            .toList();
      }
    }
    return List.of();
  }

  /** Returns whether a run left a readable output, whether or not that output is correct. */
  public static boolean hasOutput(Verdict run) {
    return (run.outcome().succeeded() || (run.outcome().ranThrough() && !run.failed()))
        && run.output().stream().allMatch(file -> file.text() != null);
  }
}
