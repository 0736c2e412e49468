package dev.partwise.goal.shrink;

import dev.partwise.check.Verdict;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.Branches;
import dev.partwise.protocol.InputHints;
import dev.partwise.protocol.wording.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Makes shrinking preserve code coverage. On the smaller input, each job's tasks must take the same
 * branches as on the whole input. The same user-defined counters must be above zero, and there must
 * still be output.
 */
record SameBranches(InstrumentedClasses classes, PipelineRun whole) implements ShrinkCriterion {
  private static final int SHOWN = 20;

  static ShrinkCriterion of(InstrumentedClasses classes, PipelineRun whole) {
    if (whole.verdicts().stream().allMatch(job -> !hasRecords(job) && countersOf(job).isEmpty())) {
      throw new ConfigurationException(
          "The job writes and counts nothing on this input, so the input cannot be shrunk. Check that hadoop.input is the kind of data that the job reads.");
    }
    return new SameBranches(classes, whole);
  }

  @Override
  public String describe() {
    return "that take the tasks through every branch that the whole input reaches";
  }

  @Override
  public String progress(boolean reproduced) {
    return reproduced
        ? "they still cover all that the whole input covers"
        : "a branch, a counter or the output is missing";
  }

  @Override
  public InputHints hints() {
    List<InputHints> all = branches().stream().map(Branches::firstTakenBy).toList();
    return new InputHints(
        all.get(0).places(), all.stream().flatMap(job -> job.keys().stream()).toList());
  }

  @Override
  public boolean isShownBy(PipelineRun part) {
    return whole.verdicts().stream()
        .allMatch(job -> part.sameJobAs(job).filter(onPart -> covers(onPart, job)).isPresent());
  }

  @Override
  public List<String> remarks() throws IOException {
    List<String> missed = classes.missedBy(branches());
    List<String> lines =
        new ArrayList<>(
            List.of(
                missed.isEmpty()
                    ? "The new sample covers every branch of the methods that the tasks call."
                    : "Even on the whole input, the code never took these branches. To test them, add lines to the sample by hand:"));
    missed.stream().limit(SHOWN).forEach(line -> lines.add("  " + line));
    if (missed.size() > SHOWN) {
      lines.add("  and " + Words.count(missed.size() - SHOWN, "more line"));
    }
    return lines;
  }

  private List<Branches> branches() {
    return whole.verdicts().stream().map(job -> branchesOf(job).orElseThrow()).toList();
  }

  private static boolean covers(Verdict part, Verdict whole) {
    return !part.failed()
        && (hasRecords(part) || !hasRecords(whole))
        && countersOf(part).containsAll(countersOf(whole))
        && branchesOf(part)
            .filter(branches -> branches.cover(branchesOf(whole).orElseThrow()))
            .isPresent();
  }

  private static Optional<Branches> branchesOf(Verdict run) {
    return run.outcome().observations(Branches.class).stream().findFirst();
  }

  private static boolean hasRecords(Verdict run) {
    return !run.output().stream().allMatch(ScannedFile::isEmpty);
  }

  private static Set<String> countersOf(Verdict run) {
    Map<String, Long> counters = run.outcome().ownCounters();
    counters.values().removeIf(value -> value == 0);
    return counters.keySet();
  }
}
