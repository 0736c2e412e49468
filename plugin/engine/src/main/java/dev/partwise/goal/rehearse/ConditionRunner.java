package dev.partwise.goal.rehearse;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.ConditionResult.State;
import dev.partwise.check.Verdict;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.goal.JobEngine;
import dev.partwise.job.JobPlan;
import dev.partwise.job.PackagedJob;
import dev.partwise.job.Variant;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.HdfsPaths;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.Thrown;
import dev.partwise.protocol.files.Folders;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reruns one job under simulated cluster conditions, and compares each rerun with the job's run
 * without conditions.
 */
final class ConditionRunner implements Closeable {
  private static final String WITH_RECORDS = "handed-records";
  private static final Pattern BROKEN_ADDRESS =
      Pattern.compile("URISyntaxException|unparseable|Pathname \\S*" + HdfsPaths.HOST);

  private final JobEngine engine;
  private final JobPlan plan;
  private final Baseline baseline;
  private final RunConditions.Recording recording;
  private @Nullable PackagedJob shipped;

  /**
   * Whether reruns may share a JVM to save time. Turned off once sharing a JVM has itself caused a
   * difference.
   */
  private boolean takesShortCuts = true;

  private int provisionalRuns;
  private List<HdfsArguments.Spelling> spellings = List.of(HdfsArguments.Spelling.values());

  ConditionRunner(JobEngine engine, Verdict plain) throws IOException {
    this.engine = engine;
    this.plan = plain.plan();
    List<ScannedFile> files = plain.output();
    // Binary output may have to be compared by the records that the job passed to its
    // RecordWriters. Capturing those records is slow, so it is only done, in an extra run,
    // if the output is binary.
    boolean needsRecords =
        files.stream().anyMatch(file -> file.binary() && file.file().task() != null);
    this.recording =
        needsRecords ? RunConditions.Recording.WRITES : RunConditions.Recording.NOTHING;
    if (needsRecords) {
      Outcome again =
          engine.run(
              Variant.of(plan)
                  .under(RunConditions.recording(recording))
                  .keptIn(folder(WITH_RECORDS)));
      files = again.succeeded() ? ScannedFile.scan(again.files()) : files;
    }
    this.baseline = new Baseline(plain, files, engine.classPath());
  }

  Baseline baseline() {
    return baseline;
  }

  @Override
  public void close() throws IOException {
    discard(WITH_RECORDS);
  }

  JobPlan plan() {
    return plan;
  }

  /**
   * Starts a run in the background, so that its result is ready when it is requested later. This is
   * only done for a run that needs a new JVM anyway.
   */
  void startEarly(String name, RunConditions conditions) throws IOException {
    Variant variant = variant(name, conditions);
    PackagedJob job = conditions.has(Condition.PACKAGED) ? packagedJob() : null;
    if (job != null) {
      engine.startRerun(job.launching(variant));
    } else if (conditions.has(Condition.ENVIRONMENT)) {
      engine.startRerun(variant);
    }
  }

  /** Makes all further runs use a new JVM. Returns whether any earlier run reused a JVM. */
  boolean stopShortCuts() {
    takesShortCuts = false;
    return provisionalRuns > 0;
  }

  void dropEarlyRuns() throws IOException {
    engine.dropReruns();
  }

  /**
   * Runs the job under the given cluster conditions, and compares the result with that of the run
   * without conditions.
   *
   * @param name the folder in which the run's files are kept if the results differ
   */
  ComparedRun run(String name, RunConditions conditions) throws IOException {
    ComparedRun rerun = runConfirmed(name, conditions);
    Optional<Thrown.Cause> error = OncePerJvm.in(rerun);
    return error.isEmpty()
        ? rerun
        : OncePerJvm.inPlaceOf(
            rerun, runConfirmed(name, OncePerJvm.possibleOf(conditions)), error.get());
  }

  /**
   * Runs the job, in a shared JVM if possible. If that run shows a problem, repeats it alone in a
   * new JVM, so that only confirmed problems are reported.
   */
  private ComparedRun runConfirmed(String name, RunConditions conditions) throws IOException {
    Baseline.Remarks before = baseline.remarks();
    int earlier = provisionalRuns;
    boolean shortCut = takesShortCuts && !variant(name, conditions).isRepeat();
    ComparedRun rerun = runAsIs(variant(name, conditions), shortCut);
    if (provisionalRuns > earlier && (rerun.differs() || baseline.warnsOfMoreThan(before))) {
      baseline.restore(before);
      ComparedRun confirmed = runAsIs(variant(name, conditions), false);
      takesShortCuts = confirmed.differs() || !rerun.differs();
      rerun = confirmed;
    }
    if (!rerun.differs()) {
      discard(name);
    }
    return rerun;
  }

  private Variant variant(String name, RunConditions conditions) {
    Variant variant = Variant.of(plan).under(conditions.keeping(recording)).keptIn(folder(name));
    // A run without conditions is there to detect output that changes by itself.
    return conditions.applied().isEmpty() ? variant.inAnotherJvm() : variant;
  }

  private ComparedRun runAsIs(Variant variant, boolean shortCut) throws IOException {
    if (variant.conditions().has(Condition.PACKAGED)) {
      return runPackaged(variant, shortCut);
    }
    return variant.conditions().has(Condition.HDFS)
        ? runOnHdfs(variant, shortCut)
        : run(variant, shortCut);
  }

  void discard(String name) throws IOException {
    Folders.delete(folder(name));
  }

  /**
   * Describes what a cluster condition did, as in "4 splits".
   *
   * @param count how often the condition took effect
   */
  String effect(Condition condition, long count) {
    return condition == Condition.PACKAGED && shipped != null
        ? shipped.description()
        : ConditionCatalog.rowOf(condition).effect().apply(count);
  }

  /**
   * Turns a run under cluster conditions into one row of the table of results that the user sees.
   *
   * @param culprits the conditions to blame if the run changed the job's result
   */
  ConditionResult judge(
      String name,
      List<Condition> culprits,
      ComparedRun run,
      String remark,
      Duration time,
      RehearsalOptions options) {
    if (!run.differs()) {
      return new ConditionResult(
          name,
          State.SAME,
          remark,
          time,
          name.equals(Condition.CONTAINER.id()) ? ConditionText.machineFiles(run.outcome()) : null);
    }
    for (Condition culprit : culprits) {
      Optional<String> distortion = run.distortion(culprit);
      if (distortion.isPresent()) {
        return new ConditionResult(name, State.INCONCLUSIVE, distortion.get(), time, null);
      }
    }
    Finding finding =
        ConditionText.finding(
            culprits,
            run,
            new LikelyCause(baseline.outcome(), run),
            options.command(plan, culprits));
    return new ConditionResult(name, State.DIFFERS, remark, time, finding);
  }

  private ComparedRun run(Variant variant, boolean shortCut) throws IOException {
    Outcome outcome = shortCut ? engine.rerun(variant) : engine.run(variant);
    provisionalRuns += outcome.isProvisional() ? 1 : 0;
    return new ComparedRun(
        variant.conditions().keeping(RunConditions.Recording.NOTHING),
        outcome,
        baseline.compare(variant.plan(), outcome, variant.classPath() != null));
  }

  /**
   * Runs the job on simulated HDFS. A driver may accept only some forms of an HDFS path, such as
   * with or without a host. So each form is tried until the output matches that of the local run,
   * and later runs use only that form.
   */
  private ComparedRun runOnHdfs(Variant variant, boolean shortCut) throws IOException {
    List<ComparedRun> differing = new ArrayList<>();
    Set<JobPlan> tried = new HashSet<>();
    for (HdfsArguments.Spelling spelling : spellings) {
      Variant spelled = HdfsArguments.of(variant, baseline.outcome(), spelling);
      if (tried.add(spelled.plan())) {
        ComparedRun run = run(spelled, shortCut);
        if (!run.differs()) {
          spellings = List.of(spelling);
          return run;
        }
        differing.add(run);
      }
    }
    return differing.stream()
        .filter(run -> !BROKEN_ADDRESS.matcher(run.outcome().errorText()).find())
        .findFirst()
        .orElse(differing.get(0));
  }

  private ComparedRun runPackaged(Variant variant, boolean shortCut) throws IOException {
    Outcome plain = baseline.outcome();
    PackagedJob job = packagedJob();
    if (job == null) {
      // Packaging would not change this job's class path, so running the job again would test
      // nothing new.
      Outcome same = Outcome.without(Duration.ZERO, plain.end());
      return new ComparedRun(
          variant.conditions(), same.with(List.of(packaged(null))), Optional.empty());
    }

    ComparedRun run = run(job.launching(variant), shortCut);
    List<Observation> more = new ArrayList<>();
    more.add(packaged(run.differs() ? job.distortion(run.outcome()).orElse(null) : null));
    if (run.differs()) {
      job.cause(run.outcome()).ifPresent(more::add);
    }
    return new ComparedRun(run.conditions(), run.outcome().with(more), run.difference());
  }

  private @Nullable PackagedJob packagedJob() throws IOException {
    if (shipped == null) {
      shipped = engine.libraries().packaged(plan, baseline.outcome()).orElse(null);
    }
    return shipped;
  }

  private static Observation packaged(@Nullable String distortion) {
    return new Observation.Effect(Condition.PACKAGED, 1, null, distortion);
  }

  private Path folder(String name) {
    return plan.folder().resolve("rehearsal").resolve(name);
  }
}
