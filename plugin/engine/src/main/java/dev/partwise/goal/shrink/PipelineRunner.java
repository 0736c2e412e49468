package dev.partwise.goal.shrink;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.check.Verdict;
import dev.partwise.goal.JobEngine;
import dev.partwise.goal.compare.OtherVersion;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.wording.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Runs a pipeline, or a single job, on the whole input or on a part of it. */
final class PipelineRunner {
  private static final Duration LEAST_TIMEOUT = Duration.ofSeconds(5);
  private static final Duration LEAST_PATIENCE = Duration.ofMinutes(10);
  private static final int TIMEOUT_FACTOR = 4;

  private final JobEngine engine;
  private final List<JobPlan> jobs;
  private final Path scratch;

  /**
   * Whether a run on a part of the input may reuse the JVM of an earlier run, which is faster than
   * starting a new JVM.
   */
  private boolean reusesJvms = true;

  private boolean ranProvisionally;

  PipelineRunner(JobEngine engine, List<JobPlan> jobs, Path scratch) {
    this.engine = engine;
    this.jobs = jobs;
    this.scratch = scratch;
  }

  /**
   * Runs the jobs on the whole input. Their output and logs go to each job's usual folder, rather
   * than to a scratch folder.
   *
   * @param limit the value of {@code hadoop.shrinkSeconds}
   */
  PipelineRun onWholeInput(Duration limit) throws IOException {
    Duration patience = Collections.max(List.of(limit, LEAST_PATIENCE));
    PipelineRun whole =
        run(
            jobs.stream()
                .map(
                    job ->
                        Variant.of(job)
                            .onAnyInput()
                            .within(requireNonNullElse(job.timeout(), patience)))
                .toList(),
            engine::judge);
    JobPlan last = jobs.get(whole.verdicts().size() - 1);
    if (last.timeout() == null && whole.last().outcome().end() instanceof DriverEnd.TimedOut) {
      throw new ConfigurationException(
          "The job "
              + last.id()
              + " did not finish within "
              + Words.count(patience.toSeconds(), "second")
              + " on the whole input. Raise hadoop.shrinkSeconds, or use a smaller input.");
    }
    return whole;
  }

  /**
   * Runs the jobs on the whole input a second time, without replacing the files of the first run.
   */
  PipelineRun onWholeInputAgain() throws IOException {
    return run(movedTo("again", onAnyInput(jobs.size())), job -> engine.judge(job.inAnotherJvm()));
  }

  /**
   * Returns the jobs, set up so that the first job reads the folder {@code part}. A job is omitted
   * if the pipeline failed before that job on the whole input.
   */
  List<Variant> reading(Path part, PipelineRun whole) {
    List<Variant> variants = movedTo("run", onAnyInput(whole.verdicts().size()));
    variants.set(0, variants.get(0).reading(part));
    for (int index = 0; index < variants.size(); index++) {
      variants.set(index, variants.get(index).within(timeoutAfter(whole.verdicts().get(index))));
    }
    return variants;
  }

  /**
   * Returns copies of these job setups that write to new scratch folders. A job that reads an
   * earlier job's output is redirected to that job's new folder.
   */
  List<Variant> movedTo(String name, List<Variant> variants) {
    List<Variant> moved = new ArrayList<>();
    for (Variant original : variants) {
      Variant variant = original;
      for (int earlier = 0; earlier < moved.size(); earlier++) {
        variant =
            variant.redirecting(
                variants.get(earlier).plan().output().location(),
                moved.get(earlier).plan().output().location());
      }
      moved.add(variant.keptIn(scratch.resolve(name + "-" + moved.size())));
    }
    return moved;
  }

  PipelineRun run(List<Variant> variants) throws IOException {
    return run(variants, this::judge);
  }

  /**
   * Runs one job and checks its result. The job runs in the JVM of an earlier run, unless reusing
   * JVMs has been turned off.
   */
  Verdict judge(Variant variant) throws IOException {
    if (!reusesJvms) {
      return engine.judge(variant);
    }
    Verdict verdict = engine.judgeRerun(variant);
    ranProvisionally |= verdict.outcome().isProvisional();
    return verdict;
  }

  /**
   * Whether JVMs are being reused. If so, static state from an earlier run may have changed a job's
   * result.
   */
  boolean mayBeMisled() {
    return reusesJvms && ranProvisionally;
  }

  void stopReusingJvms() {
    reusesJvms = false;
  }

  private PipelineRun run(List<Variant> variants, OtherVersion.Judge judge) throws IOException {
    List<Verdict> verdicts = new ArrayList<>();
    for (Variant variant : variants) {
      Verdict verdict = judge.judge(variant);
      Optional<String> change = verdict.outcome().outsideChange();
      if (change.isPresent()) {
        throw new ConfigurationException(
            "Cannot shrink the input of "
                + verdict.plan().id()
                + ": the job "
                + change.get()
                + ", and each of the many runs of hadoop:shrink would do so again. Make the job write only to its own folders.");
      }
      verdicts.add(verdict);
      if (verdict.failed()) {
        break;
      }
    }
    return new PipelineRun(verdicts);
  }

  private List<Variant> onAnyInput(int count) {
    return jobs.stream().limit(count).map(job -> Variant.of(job).onAnyInput()).toList();
  }

  /**
   * Returns the timeout for a run on a part of the input. Some jobs hang when lines are missing, so
   * the timeout is a small multiple of the time that the whole input took.
   */
  private static Duration timeoutAfter(Verdict whole) {
    return whole.outcome().end() instanceof DriverEnd.TimedOut end
        ? end.limit()
        : whole.outcome().time().multipliedBy(TIMEOUT_FACTOR).plus(LEAST_TIMEOUT);
  }
}
