package dev.partwise.check.failure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.job.Expect;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.Thrown;
import dev.partwise.report.DetailLines;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Plans and outcomes for the tests of this package. */
final class Runs {
  static final DriverEnd RETURNED = new DriverEnd.Exited(0);
  static final SubmittedJob SUCCEEDED = job(1, null, false);

  private Runs() {}

  static JobPlan plan(Map<String, String> properties, String... allowed) {
    return new JobPlan(
        "words",
        "com.acme.WordJob",
        List.of("input", "output"),
        properties,
        new JobPlan.Input.None(),
        new JobPlan.Output("/output", false),
        null,
        Set.of(allowed),
        Expect.NONE,
        Path.of("expected"),
        Path.of("words"),
        Set.of(),
        Map.of(),
        Set.of(),
        null,
        List.of("input", "output"));
  }

  static Outcome outcome(DriverEnd end, List<SubmittedJob> jobs, Observation... observations) {
    return new Outcome(Duration.ZERO, end, jobs, List.of(observations), List.of(), List.of(), true);
  }

  static SubmittedJob job(int reducers, String partitioner, boolean groupsValues) {
    return new SubmittedJob("count", null, reducers, partitioner, groupsValues, List.of(), null);
  }

  static SubmittedJob wrote(SubmittedJob.Folder folder, SubmittedJob.Counter... counters) {
    return new SubmittedJob("count", null, 2, null, false, List.of(counters), folder);
  }

  static SubmittedJob failed(String message) {
    SubmittedJob.Failure failure =
        new SubmittedJob.Failure(thrown(message), "map 0", "input/a.txt");
    return new SubmittedJob("count", failure, 1, null, false, List.of(), null);
  }

  static Thrown thrown(String message) {
    return new Thrown(
        List.of(new Thrown.Cause("java.io.IOException", message)),
        "com.acme.A.map(A.java:7)",
        null);
  }

  static DriverEnd threw(String message) {
    return new DriverEnd.Threw(thrown(message));
  }

  static List<Finding> find(Outcome outcome, String... allowed) {
    return FaultFinder.find(plan(Map.of(), allowed), outcome);
  }

  static List<String> ids(Outcome outcome, String... allowed) {
    return find(outcome, allowed).stream().map(Finding::id).toList();
  }

  /** Returns the only finding as text, starting with its level and id. */
  static String only(Outcome outcome) {
    List<Finding> findings = find(outcome);
    assertThat(findings).hasSize(1);
    Finding finding = findings.get(0);
    return String.join(
        "\n",
        finding.level() + " " + finding.id(),
        finding.what(),
        String.join("\n", DetailLines.of(finding.details())),
        String.valueOf(finding.advice()));
  }

  /** Returns a failure as the worker would report it, with its subject as the only detail. */
  static ObservedFault fault(String id, String subject) {
    return new ObservedFault(
        Finding.failure(id, "It is wrong.", List.of(new Detail.Text(subject)), "Fix it."), subject);
  }
}
