package dev.partwise.check;

import static java.util.Objects.requireNonNull;

import dev.partwise.job.JobPlan;
import dev.partwise.job.config.Declaration;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.wording.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Builds the {@code hadoop:shrink} command that reduces a job's input to a small test case. */
public final class ShrinkCommand {
  /**
   * Matches the ids of the findings that a few input records can cause, so that a smaller input can
   * reproduce them. Crashes are handled separately.
   */
  private static final Pattern BY_RECORDS =
      Pattern.compile(
          "illegal-partition|writable-mismatch|broken-order|combiner-changes-key|int-overflow|not-utf8|padded-text|values-read-twice|no-to-string|overwritten-file|unlisted-file|every-line|no-line|sorted|keys-in-one-file");

  private static final Pattern NOT_BY_A_RECORD =
      Pattern.compile(
          "OutOfMemoryError|FileNotFound|NoSuchFile|NoClassDefFound|ClassNotFound|NoSuchMethod|No space left");

  private ShrinkCommand() {}

  /**
   * Whether a failure is caused by particular records, so that shrinking the input would find those
   * records.
   */
  static boolean couldExplain(Finding failure, Outcome outcome) {
    boolean onARecord =
        !outcome.observations(Clue.FailedOn.class).isEmpty()
            || outcome.errors().stream().anyMatch(error -> error.scene().callback() != null);
    return BY_RECORDS.matcher(failure.id()).matches()
        || (failure.id().equals("job-failed")
            && onARecord
            && !NOT_BY_A_RECORD.matcher(outcome.errorText()).find());
  }

  /**
   * Returns the {@code hadoop:shrink} command for a job. Returns empty if the job is not declared
   * in the POM, or has no input.
   */
  public static Optional<String> of(JobPlan plan, String caseName, List<String> options) {
    String input =
        plan.input() instanceof JobPlan.Input.Sample sample
            ? sample.folder().toString()
            : plan.input().location();
    if (input == null || plan.id().equals(JobPlan.ADHOC)) {
      return Optional.empty();
    }
    Path own = requireNonNull(plan.expectedFolder().getParent());
    Path cases =
        plan.id().equals(plan.job()) ? own.resolve("cases") : requireNonNull(own.getParent());
    String job = plan.job();
    String laterJob = "";
    if (plan.input() instanceof JobPlan.Input.Overridden given
        && given.firstJob() != null
        && given.pipelineInput() != null) {
      // In a chain of jobs, shrink the input of the first job. The new test case is also
      // created for that job.
      job = Declaration.jobOf(given.firstJob());
      laterJob = "," + plan.id();
      input = given.pipelineInput();
      cases = requireNonNull(cases.getParent()).resolveSibling(job).resolve("cases");
    }
    String name = caseName;
    for (int number = 2; Files.exists(cases.resolve(name)); number++) {
      name = caseName + "-" + number;
    }
    List<String> words =
        new ArrayList<>(
            List.of("-Dhadoop.job=" + job + "/" + name + laterJob, "-Dhadoop.input=" + input));
    words.addAll(options);
    return Optional.of("mvn hadoop:shrink " + Words.commandLine(words));
  }
}
