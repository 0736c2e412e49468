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

/** The tasks take every branch, each of the job's own counters counts, and there is output. */
record SameBranches(
    InstrumentedClasses classes, Branches whole, Set<String> counters, boolean hasRecords)
    implements ShrinkCriterion {
  private static final int SHOWN = 20;

  static ShrinkCriterion of(InstrumentedClasses classes, Verdict whole) {
    Set<String> counters = countersOf(whole);
    if (!hasRecords(whole) && counters.isEmpty()) {
      throw new ConfigurationException(
          "The job writes and counts nothing on this input, so there is nothing to keep.");
    }
    return new SameBranches(classes, branchesOf(whole).orElseThrow(), counters, hasRecords(whole));
  }

  @Override
  public String describe() {
    return "on which the tasks take all their branches";
  }

  @Override
  public InputHints hints() {
    return whole.firstTakenBy();
  }

  @Override
  public boolean isShownBy(Verdict part) {
    return !part.failed()
        && (hasRecords(part) || !hasRecords)
        && countersOf(part).containsAll(counters)
        && branchesOf(part).filter(branches -> branches.cover(whole)).isPresent();
  }

  @Override
  public List<String> remarks() throws IOException {
    List<String> missed = classes.missedBy(whole);
    List<String> lines =
        new ArrayList<>(
            List.of(
                missed.isEmpty()
                    ? "The input takes every branch of the code that the tasks use."
                    : "Even the whole input never took these branches, so add lines for them:"));
    missed.stream().limit(SHOWN).forEach(line -> lines.add("  " + line));
    if (missed.size() > SHOWN) {
      lines.add("  and " + Words.count(missed.size() - SHOWN, "more line"));
    }
    return lines;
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
