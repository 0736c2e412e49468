package dev.partwise.junit.workers;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.Checks;
import dev.partwise.check.Verdict;
import dev.partwise.goal.JobEngine;
import dev.partwise.goal.JobRunner;
import dev.partwise.goal.rehearse.Rehearsal;
import dev.partwise.goal.rehearse.RehearsalOptions;
import dev.partwise.job.ClassPath;
import dev.partwise.job.Expect;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Layout;
import dev.partwise.job.Variant;
import dev.partwise.job.config.Declaration;
import dev.partwise.job.plan.Overrides;
import dev.partwise.job.plan.Planner;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.files.Folders;
import dev.partwise.protocol.wording.Secrets;
import dev.partwise.report.SafeText;
import dev.partwise.report.SecretFinder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A job as a {@code JobTester} describes it.
 *
 * @param inputs the content of each input file, by file name; empty if the input comes from {@code
 *     sample} or there is none
 * @param sample the name of the folder in {@code src/test/hadoop} that has the job's test input, or
 *     null
 */
public record TestedJob(
    Class<?> driver,
    List<String> args,
    Map<String, String> properties,
    @Nullable Instant clock,
    Set<String> allowed,
    Map<String, String> inputs,
    @Nullable String sample,
    boolean rehearses,
    boolean debug) {
  private static final AtomicInteger RUNS = new AtomicInteger();

  /** Runs the job and checks the result. */
  public TestedRun run() throws IOException {
    Layout layout = TestClassPath.layout();
    ClassPath classPath = TestClassPath.of(driver);
    WorkerSlot slot = WorkerSlot.take(layout, classPath, debug);
    int number = RUNS.incrementAndGet();
    Path given = slot.folder().resolve(".given-" + number);
    boolean endedWell = false;
    try {
      Folders.delete(given);
      JobPlan plan =
          Variant.of(plan(layout, given))
              .keptIn(slot.folder().resolve(number + "-" + id().replace('/', '-')))
              .plan();
      Verdict verdict = check(plan, slot.runner());
      endedWell = true;
      return new TestedRun(verdict, layout, this, classPath);
    } finally {
      Folders.delete(given);
      if (endedWell && !debug) {
        slot.release();
      } else {
        slot.close();
      }
    }
  }

  /** Returns the secrets, such as passwords, in the job's properties and arguments. */
  Secrets secrets(ClassPath classPath) throws IOException {
    SecretFinder finder = new SecretFinder();
    properties.forEach(finder::addSetting);
    for (int i = 0; i < args.size(); i++) {
      finder.addArgument(i == 0 ? "" : args.get(i - 1), args.get(i));
      finder.addSetting("arg", args.get(i));
    }
    return SafeText.inAnySpelling(finder.find(classPath.hadoop()));
  }

  private String id() {
    return sample == null ? driver.getSimpleName() : sample;
  }

  private JobPlan plan(Layout layout, Path given) throws IOException {
    if (sample != null && !inputs.isEmpty()) {
      throw new IllegalStateException(
          "A job reads one input. Give it input(...) or sample(...), not both.");
    }
    if (sample != null && !Files.isDirectory(layout.samples(sample))) {
      throw new IllegalStateException("There is no sample in " + layout.samples(sample) + ".");
    }
    if (sample == null && inputs.isEmpty() && (args + " " + properties).contains("{input}")) {
      throw new IllegalStateException(
          "The job has no input. Give it input(...) or sample(...), or args(...) without {input}.");
    }
    Path input = given.resolve(RunFiles.INPUT);
    for (Map.Entry<String, String> file : inputs.entrySet()) {
      Path path = input.resolve(file.getKey()).normalize();
      if (!path.startsWith(input) || path.equals(input)) {
        throw new IllegalArgumentException(
            "An input file needs a name such as 2024/sales.csv, not \"" + file.getKey() + "\".");
      }
      Files.createDirectories(requireNonNull(path.getParent()));
      Files.writeString(path, file.getValue());
    }
    Declaration job =
        new Declaration(
            id(),
            driver.getName(),
            null,
            sample == null ? given : layout.samples(sample),
            args,
            properties,
            null,
            allowed,
            Expect.NONE,
            Map.of(),
            clock);
    // If the test names no folder in src/test/hadoop, look for the job's files in a
    // temporary folder. Otherwise a folder in src/test/hadoop might happen to be named after
    // the driver, and would supply the expected output.
    return new Planner(
            sample == null ? new Layout(given, layout.target()) : layout,
            List.of(job),
            Overrides.NONE)
        .plan()
        .get(0);
  }

  private Verdict check(JobPlan plan, JobRunner runner) throws IOException {
    JobEngine engine = new JobEngine(Overrides.NONE, false, Checks.of(), List.of(plan), runner);
    // Start a JVM in advance for the next test, which most likely runs the same driver.
    engine.expect(Variant.of(plan));
    if (!rehearses) {
      return engine.checkEach(engine.plans(), plain -> plain, verdict -> {}).get(0);
    }
    // Simulate every cluster condition except running from the job's jar. Only a Maven build
    // has that jar, and knows which libraries a cluster provides.
    Set<Condition> conditions = EnumSet.complementOf(EnumSet.of(Condition.PACKAGED));
    Rehearsal rehearsal = new Rehearsal(engine, new RehearsalOptions(conditions, 1, null));
    return engine.checkEach(engine.plans(), rehearsal::rehearse, verdict -> {}).get(0);
  }
}
