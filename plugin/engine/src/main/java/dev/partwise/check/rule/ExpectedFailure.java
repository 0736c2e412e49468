package dev.partwise.check.rule;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.Thrown;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Checks a {@code <failure>} rule: the job must fail, with a cause that matches the pattern. */
public final class ExpectedFailure {
  /**
   * The ids of the errors that say only that a driver or its job failed. They are not reported if a
   * {@code <failure>} rule expects that failure.
   */
  private static final Set<String> REPORTS =
      Set.of("job-failed", "driver-failed", "illegal-partition", "no-job");

  private static final int SHOWN = 8;

  private ExpectedFailure() {}

  /**
   * Removes the findings that report the expected failure, or adds a finding if the job did not
   * fail as expected.
   */
  public static void check(Pattern cause, Outcome outcome, List<Finding> findings) {
    if (!(outcome.end() instanceof DriverEnd.Exited || outcome.end() instanceof DriverEnd.Threw)) {
      // A timeout or a crashed JVM never counts as the expected failure, so the job must fail
      // the build. Add a finding only if no other finding fails it already.
      if (findings.stream().noneMatch(Finding::fails)) {
        findings.add(
            Finding.failure(
                "failure",
                "The job's <failure> rule expects an error, but the driver timed out, lost its JVM or never started, which does not count as that error.",
                List.of(),
                null));
      }
      return;
    }
    List<Thrown> ofJobs = new ArrayList<>();
    for (SubmittedJob job : outcome.jobs()) {
      if (job.failure() != null) {
        ofJobs.add(job.failure().thrown());
      }
    }
    List<Thrown> others = new ArrayList<>(ofJobs);
    others.removeIf(thrown -> matches(cause, thrown));
    if (others.size() < ofJobs.size() ? others.isEmpty() : driverMatches(cause, outcome)) {
      findings.removeIf(finding -> REPORTS.contains(finding.id()));
      return;
    }
    List<String> seen = new ArrayList<>();
    if (outcome.end() instanceof DriverEnd.Threw threw) {
      others.add(threw.thrown());
    }
    others.forEach(thrown -> thrown.causes().forEach(each -> seen.add(each.toString())));
    if (outcome.end() instanceof DriverEnd.Exited exited && exited.status() != 0) {
      seen.add("exit status " + exited.status());
    }
    String rule = "The job must fail with a cause that matches " + cause + " as a whole, but it ";
    findings.add(
        Finding.failure(
            "failure",
            rule + (seen.isEmpty() ? "succeeded." : "failed with:"),
            Detail.texts(seen.stream().limit(SHOWN).toList()),
            null));
  }

  private static boolean driverMatches(Pattern cause, Outcome outcome) {
    if (outcome.end() instanceof DriverEnd.Threw threw) {
      return matches(cause, threw.thrown());
    }
    return outcome.end() instanceof DriverEnd.Exited exited
        && exited.status() != 0
        && outcome.printed().stream().anyMatch(cause.asMatchPredicate());
  }

  private static boolean matches(Pattern cause, Thrown thrown) {
    for (Thrown.Cause each : thrown.causes()) {
      if (cause.matcher(each.toString()).matches() || cause.matcher(each.message()).matches()) {
        return true;
      }
    }
    return false;
  }
}
