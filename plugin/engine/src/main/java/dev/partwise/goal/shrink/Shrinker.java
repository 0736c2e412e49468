package dev.partwise.goal.shrink;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.check.Unrepeatable;
import dev.partwise.check.Verdict;
import dev.partwise.check.compare.OutputComparison;
import dev.partwise.goal.JobEngine;
import dev.partwise.goal.compare.OtherVersion;
import dev.partwise.goal.rehearse.Rehearsal;
import dev.partwise.job.Against;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.files.Folders;
import dev.partwise.protocol.wording.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes a new sample of one job's input. */
public final class Shrinker {
  private static final Duration LEAST_TIMEOUT = Duration.ofSeconds(5);
  private static final Duration LEAST_PATIENCE = Duration.ofMinutes(10);
  private static final int TIMEOUT_FACTOR = 4;
  private static final Duration PROGRESS = Duration.ofSeconds(2);

  private final JobEngine engine;
  private final JobPlan plan;
  private final ShrinkOptions options;
  private final Consumer<String> console;
  private final Path scratch;
  private final Path part;
  private final long start = System.nanoTime();
  private long reported = start;
  private int runs;

  /** Whether the runs on parts of the input may be provisional. */
  private boolean takesShortCuts = true;

  private boolean ranProvisionally;

  public Shrinker(JobEngine engine, JobPlan plan, ShrinkOptions options, Consumer<String> console) {
    this.engine = engine;
    this.plan = plan;
    this.options = options;
    this.console = console;
    this.scratch = plan.folder().resolve("shrink");
    this.part = scratch.resolve("part");
  }

  /** Returns the verdict on the whole input. */
  public Verdict shrink(NewSample sample, @Nullable Against against) throws IOException {
    if (against instanceof Against.Folder) {
      throw new ConfigurationException(
          "A folder has no output for fewer lines. Give hadoop:shrink a revision or a jar in hadoop.against, or a line of the output in hadoop.match.");
    }
    String location =
        plan.input() instanceof JobPlan.Input.Sample own
            ? own.folder().toString()
            : plan.input().location();
    if (location == null) {
      throw new ConfigurationException(
          "The job " + plan.id() + " has no input. Name the data with -Dhadoop.input.");
    }
    Duration patience = Collections.max(List.of(options.limit(), LEAST_PATIENCE));
    Verdict whole =
        requireInside(
            engine.judge(
                Variant.of(plan)
                    .onAnyInput()
                    .within(requireNonNullElse(plan.timeout(), patience))));
    if (plan.timeout() == null && whole.outcome().end() instanceof DriverEnd.TimedOut) {
      throw new ConfigurationException(
          "The job "
              + plan.id()
              + " did not end within "
              + Words.count(patience.toSeconds(), "second")
              + " on the whole input. Raise hadoop.shrinkSeconds, or give it less.");
    }
    try {
      while (!shrink(whole, location, against, sample)) {
        Folders.delete(scratch);
      }
    } finally {
      Folders.delete(scratch);
    }
    return whole;
  }

  /**
   * Returns false if a provisional run has misled it, so that it has to start again without any.
   */
  private boolean shrink(
      Verdict whole, String location, @Nullable Against against, NewSample sample)
      throws IOException {
    LargeInput input =
        new LargeInput(
            location,
            scratch,
            pairs ->
                engine.run(Variant.of(plan).keptIn(scratch.resolve("codecs")).converting(pairs)));
    Variant onAPart =
        Variant.of(plan).reading(part).keptIn(scratch.resolve("run")).within(timeoutAfter(whole));
    boolean forBranches =
        against == null
            && options.match() == null
            && options.rehearsal() == null
            && !whole.failed();
    InstrumentedClasses classes =
        forBranches ? new InstrumentedClasses(engine.classPath(), scratch) : null;
    Variant variant =
        classes == null
            ? onAPart
            : onAPart
                .on(classes.classPath())
                .under(RunConditions.recording(RunConditions.Recording.BRANCHES));
    input.write(input.everything(), part);
    Verdict again = judge(variant);
    if (ranProvisionally && !agree(whole, again)) {
      takesShortCuts = false;
      again = judge(variant);
    }
    requireRepeated(whole, again);
    ShrinkCriterion criterion =
        classes != null ? SameBranches.of(classes, again) : criterionOf(again, against);

    console.accept(
        "Keeping the lines "
            + criterion.describe()
            + ", among "
            + amount(input, input.everything())
            + ".");
    Reduction reduction =
        new Reduction(
            input,
            choice -> holds(criterion, variant, input, choice),
            () -> elapsed().compareTo(options.limit()) > 0);
    reduction.run(new Guesses(input, criterion.hints()).all());
    InputSubset best = reduction.best();
    boolean tookShortCuts = takesShortCuts && ranProvisionally;
    takesShortCuts = false;
    // An outcome that comes by chance lets needed lines go.
    if (!holds(criterion, variant, input, best)) {
      if (tookShortCuts) {
        return false;
      }
      throw unrepeatable("a part of the input gave another result when it was run again");
    }
    if (best.size() == 0) {
      throw new ConfigurationException(
          "The job does so without any input too, so no line is to blame. Nothing was written.");
    }
    sample.store(part, !reduction.wasCutShort(), options.repeating());
    report(sample, input, reduction, criterion);
    return true;
  }

  private Verdict judge(Variant variant) throws IOException {
    if (!takesShortCuts) {
      return engine.judge(variant);
    }
    Verdict verdict = engine.judgeRerun(variant);
    ranProvisionally |= verdict.outcome().isProvisional();
    return verdict;
  }

  private ShrinkCriterion criterionOf(Verdict whole, @Nullable Against against) throws IOException {
    if (against != null) {
      return VersionsDiffer.of(
          new OtherVersion(engine, against, this::judge), against.name(), whole);
    }
    if (options.match() != null) {
      return MatchingLine.of(options.match(), whole);
    }
    return options.rehearsal() == null
        ? new SameFailure(whole)
        : RehearsalDiffers.of(new Rehearsal(engine, options.rehearsal()), whole);
  }

  private boolean holds(
      ShrinkCriterion criterion, Variant variant, LargeInput input, InputSubset choice)
      throws IOException {
    input.write(choice, part);
    runs++;
    boolean holds = criterion.isShownBy(requireInside(judge(variant)));
    if (System.nanoTime() - reported > PROGRESS.toNanos()
        && (holds || System.nanoTime() - reported > 5 * PROGRESS.toNanos())) {
      reported = System.nanoTime();
      console.accept(
          "  "
              + elapsed().toSeconds()
              + " s, run "
              + runs
              + ": "
              + amount(input, choice)
              + (holds ? " will do" : " will not do"));
    }
    return holds;
  }

  private void report(
      NewSample sample, LargeInput input, Reduction reduction, ShrinkCriterion criterion)
      throws IOException {
    console.accept(
        "Wrote "
            + amount(input, reduction.best())
            + " to "
            + sample.layout().show(sample.input())
            + ", after "
            + Words.count(runs, "run")
            + ".");
    if (reduction.wasCutShort()) {
      console.accept(
          "hadoop.shrinkSeconds ran out, so this may not be the smallest input that will do.");
    }
    input.all().stream()
        .filter(file -> file.text() == null)
        .findFirst()
        .ifPresent(
            file ->
                console.accept(
                    "A file that is not text, such as "
                        + file.name()
                        + ", was kept or dropped whole."));
    criterion.remarks().forEach(console);
    console.accept("These lines are real data. Read them before you commit them.");
    List<String> words = new ArrayList<>(List.of("-Dhadoop.job=" + sample.id()));
    words.addAll(options.repeating());
    console.accept(
        "Next, see what the job does on them: mvn hadoop:"
            + criterion.goal()
            + " "
            + Words.commandLine(words));
    console.accept(
        "Once that is right, keep it: mvn hadoop:record " + Words.commandLine(words.subList(0, 1)));
  }

  /** Takes the runs on the input and on its copy. */
  private void requireRepeated(Verdict whole, Verdict copy) throws IOException {
    if (agree(whole, copy)) {
      return;
    }
    if (!agree(
        whole, engine.judge(Variant.of(plan).onAnyInput().keptIn(scratch.resolve("again"))))) {
      throw unrepeatable(
          "two runs on the same lines differ. Seed what is random, or put a <mask> over times and ids");
    }
    throw new ConfigurationException(
        "Cannot shrink the input of "
            + plan.id()
            + ": it does something else when its files are in the folder of a sample, so it depends on their paths. "
            + (copy.failed()
                ? copy.findings().get(0).what()
                : "Put a <mask> over paths in its output, or give hadoop.input the folder that holds them all."));
  }

  private boolean agree(Verdict first, Verdict second) throws IOException {
    return SameFailure.signature(first).equals(SameFailure.signature(second))
        && !(OtherVersion.hasOutput(first)
            && OtherVersion.hasOutput(second)
            && !plan.allowed().contains(Unrepeatable.ID)
            && OutputComparison.ofRecords(
                    plan,
                    plan.expect().options(),
                    first.output(),
                    second.output(),
                    file -> "the output")
                .differ());
  }

  private ConfigurationException unrepeatable(String evidence) {
    return new ConfigurationException(
        "Cannot shrink the input of "
            + plan.id()
            + ", as its result is not repeatable: "
            + evidence
            + ".");
  }

  private Verdict requireInside(Verdict run) {
    Optional<String> change = run.outcome().outsideChange();
    if (change.isPresent()) {
      throw new ConfigurationException(
          "Cannot shrink the input of "
              + plan.id()
              + ": it "
              + change.get()
              + ", and each further run would do so again.");
    }
    return run;
  }

  /** A job that hangs on too few lines is no reason to wait. */
  private static Duration timeoutAfter(Verdict whole) {
    return whole.outcome().end() instanceof DriverEnd.TimedOut end
        ? end.limit()
        : whole.outcome().time().multipliedBy(TIMEOUT_FACTOR).plus(LEAST_TIMEOUT);
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - start);
  }

  private static String amount(LargeInput input, InputSubset choice) {
    long whole =
        input.all().stream()
            .filter(file -> file.text() == null && LargeInput.has(choice.units(), file))
            .count();
    return Words.count(choice.size() - whole, "line")
        + (whole == 0 ? "" : " and " + Words.count(whole, "whole file"));
  }
}
