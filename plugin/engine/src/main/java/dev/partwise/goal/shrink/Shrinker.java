package dev.partwise.goal.shrink;

import dev.partwise.check.Verdict;
import dev.partwise.goal.JobEngine;
import dev.partwise.goal.rehearse.Rehearsal;
import dev.partwise.job.Against;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.job.plan.Pipeline;
import dev.partwise.protocol.FailureGroup;
import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.files.Folders;
import dev.partwise.protocol.wording.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Shrinks the input of a job, or of a pipeline's first job, and saves the result as a new sample
 * (test input).
 */
final class Shrinker {
  private static final Duration PROGRESS = Duration.ofSeconds(2);

  private final JobEngine engine;
  private final JobPlan plan;
  private final int jobCount;
  private final NewSample sample;
  private final ShrinkOptions options;
  private final Consumer<String> console;
  private final Path scratch;
  private final Path part;
  private final PipelineRunner runner;
  private final Repeatability repeatability;
  private final NextCommands commands;
  private final long start = System.nanoTime();
  private long reported = start;
  private int runs;

  /**
   * What is needed to try a part of the input: the whole input, the jobs to run, and the result
   * that the part has to reproduce.
   */
  private record Search(LargeInput input, List<Variant> variants, ShrinkCriterion criterion) {}

  Shrinker(
      JobEngine engine,
      Pipeline pipeline,
      NewSample sample,
      ShrinkOptions options,
      Consumer<String> console) {
    this.engine = engine;
    this.plan = pipeline.first();
    this.jobCount = pipeline.jobs().size();
    this.sample = sample;
    this.options = options;
    this.console = console;
    this.scratch = plan.folder().resolve("shrink");
    this.part = scratch.resolve("part");
    this.runner = new PipelineRunner(engine, pipeline.jobs(), scratch);
    this.repeatability = new Repeatability(runner, plan.id());
    this.commands =
        new NextCommands(sample, pipeline.jobs().stream().map(JobPlan::id).toList(), options);
  }

  /**
   * Shrinks the input and saves it as a new test input. Returns the verdicts of the jobs on the
   * whole input.
   */
  List<Verdict> shrink(@Nullable Against against) throws IOException {
    if (against instanceof Against.Folder) {
      throw new ConfigurationException(
          "hadoop:shrink cannot compare with a folder, because it has to run the other version on fewer lines. Set hadoop.against to a git revision or a jar, or use hadoop.match alone to name a wrong output line.");
    }
    String location =
        plan.input() instanceof JobPlan.Input.Sample own
            ? own.folder().toString()
            : plan.input().location();
    if (location == null) {
      throw new ConfigurationException(
          "The job " + plan.id() + " has no input. Name the data with -Dhadoop.input.");
    }
    PipelineRun whole = runner.onWholeInput(options.limit());
    ChosenFailure.requireIn(whole.last());
    boolean done = false;
    while (!done) {
      try (BestSoFar best = new BestSoFar(sample, commands, scratch.resolve("best"), console)) {
        done = reduce(prepare(whole, location, against), best);
      } finally {
        Folders.delete(scratch);
      }
    }
    return whole.verdicts();
  }

  /**
   * Prepares the search: runs the jobs on a copy of the whole input, and decides which result a
   * smaller input has to reproduce.
   */
  private Search prepare(PipelineRun whole, String location, @Nullable Against against)
      throws IOException {
    LargeInput input =
        new LargeInput(
            location,
            scratch,
            pairs ->
                engine.run(Variant.of(plan).keptIn(scratch.resolve("codecs")).converting(pairs)));
    if (plan.properties().containsKey(FailureGroup.CHOSEN)) {
      // With hadoop.failure, the tasks skip records that fail in other ways, and the header
      // may be such a record. If the header were kept, a later run on the shrunk input would
      // fail on the header instead of on the chosen record.
      input.ignoreHeaders();
    }
    boolean forBranches =
        against == null
            && options.match() == null
            && options.rehearsal() == null
            && !whole.last().failed();
    InstrumentedClasses classes =
        forBranches ? new InstrumentedClasses(engine.classPath(), scratch) : null;
    List<Variant> variants = runner.reading(part, whole);
    if (classes != null) {
      variants.replaceAll(
          variant ->
              variant
                  .on(classes.classPath())
                  .under(RunConditions.recording(RunConditions.Recording.BRANCHES)));
    }
    input.write(input.everything(), part);
    PipelineRun copy = runner.run(variants);
    if (runner.mayBeMisled() && !Repeatability.agree(whole, copy)) {
      runner.stopReusingJvms();
      copy = runner.run(variants);
    }
    repeatability.require(whole, copy);
    return new Search(
        input,
        variants,
        classes != null ? SameBranches.of(classes, copy) : criterionOf(copy, against));
  }

  private ShrinkCriterion criterionOf(PipelineRun whole, @Nullable Against against)
      throws IOException {
    boolean needsLastOutput =
        options.match() != null || (against == null && options.rehearsal() != null);
    if (needsLastOutput && whole.verdicts().size() < jobCount) {
      throw new ConfigurationException(
          "The job "
              + whole.last().plan().id()
              + " fails on this input, so the rest of the pipeline does not run. Run hadoop:shrink without "
              + (options.match() != null ? "hadoop.match" : "hadoop.conditions")
              + " to keep the lines on which that job fails.");
    }
    if (against != null) {
      return VersionsDiffer.of(
          new OtherPipeline(engine, against, runner::judge), options.match(), whole);
    }
    if (options.match() != null) {
      return MatchingLine.of(options.match(), whole.last());
    }
    return options.rehearsal() == null
        ? new SameFailure(whole.last(), whole.verdicts().size() > 1)
        : RehearsalDiffers.of(new Rehearsal(engine, options.rehearsal()), whole);
  }

  /**
   * Removes as many lines as possible, and saves the rest as the new test input. Returns false if
   * reusing a JVM has changed the jobs' results. The caller then has to start again, with a new JVM
   * for each run.
   */
  private boolean reduce(Search search, BestSoFar best) throws IOException {
    LargeInput input = search.input();
    console.accept(
        "Keeping the lines "
            + search.criterion().describe()
            + ". The input has "
            + input.describe(input.everything())
            + ".");
    Reduction reduction =
        new Reduction(
            input,
            choice -> tryPart(search, choice, best).isPresent(),
            () -> elapsed().compareTo(options.limit()) > 0);
    reduction.run(new Guesses(input, search.criterion().hints()).all());
    InputSubset smallest = reduction.best();
    boolean mayBeMisled = runner.mayBeMisled();
    runner.stopReusingJvms();
    // Run the smallest input once more to confirm it. If an earlier run reproduced the
    // result only by chance, lines that are needed have been removed.
    Optional<PipelineRun> confirmed = tryPart(search, smallest, best);
    if (confirmed.isEmpty()) {
      if (mayBeMisled) {
        return false;
      }
      throw repeatability.refusal("a second run on the same part of the input had another result");
    }
    if (smallest.size() == 0) {
      throw new ConfigurationException(
          "The result is the same on an empty input, so no input line causes it. Nothing was written.");
    }
    if (input.writeUncompressed(smallest, part)) {
      keepIfUnchanged(search, confirmed.get(), best, input.describe(smallest));
    }
    best.save(!reduction.wasCutShort());
    report(search, reduction);
    return true;
  }

  /**
   * Runs the jobs on some of the input lines. If those lines reproduce the result, stores them as
   * the best input so far and returns the run. Otherwise returns nothing.
   */
  private Optional<PipelineRun> tryPart(Search search, InputSubset choice, BestSoFar best)
      throws IOException {
    search.input().write(choice, part);
    runs++;
    PipelineRun run = runner.run(search.variants());
    boolean enough = search.criterion().isShownBy(run);
    String amount = search.input().describe(choice);
    if (enough) {
      best.replaceWith(part, amount);
    }
    if (System.nanoTime() - reported > (enough ? 1 : 5) * PROGRESS.toNanos()) {
      reported = System.nanoTime();
      console.accept(
          "  Tried "
              + amount
              + ": "
              + search.criterion().progress(enough)
              + " (run "
              + runs
              + ", after "
              + elapsed().toSeconds()
              + " s).");
    }
    return enough ? Optional.of(run) : Optional.empty();
  }

  /**
   * Replaces the best input with its uncompressed copy in {@code part}, provided that the jobs have
   * the same result on that copy as on the compressed files.
   */
  private void keepIfUnchanged(Search search, PipelineRun compressed, BestSoFar best, String amount)
      throws IOException {
    // Run on the uncompressed files in separate folders, so that the output of the run on
    // the compressed files still exists for the comparison.
    runs++;
    PipelineRun plain = runner.run(runner.movedTo("uncompressed", search.variants()));
    if (Repeatability.agree(compressed, plain) && search.criterion().isShownBy(plain)) {
      best.replaceWith(part, amount);
      console.accept(
          "The result is the same without compression, so the new files are plain text.");
    }
  }

  private void report(Search search, Reduction reduction) throws IOException {
    console.accept(
        "Wrote "
            + search.input().describe(reduction.best())
            + " to "
            + sample.layout().show(sample.input())
            + ", after "
            + Words.count(runs, "run")
            + ".");
    if (reduction.wasCutShort()) {
      console.accept(
          "Shrinking stopped at the limit of hadoop.shrinkSeconds, so this may not be the smallest input with the same result.");
    }
    search.input().all().stream()
        .filter(file -> file.text() == null)
        .findFirst()
        .ifPresent(
            file ->
                console.accept(
                    "Files that are not text, such as "
                        + file.name()
                        + ", cannot be split into lines, so each was kept or dropped as a whole."));
    search.criterion().remarks().forEach(console);
    console.accept("These lines are real data. Read them before you commit them.");
    console.accept(
        "Next, see the result on these lines: " + commands.toRun(search.criterion().goal()));
    console.accept(
        "When the output of "
            + plan.id()
            + " is right, record it as the expected output: "
            + commands.toRecord());
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - start);
  }
}
