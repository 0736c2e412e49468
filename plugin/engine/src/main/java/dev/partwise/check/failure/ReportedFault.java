package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.Thrown;
import dev.partwise.protocol.hook.Detects;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Turns the faults of one kind into findings. The faults were detected by the worker JVM while it
 * ran the job.
 */
record ReportedFault(@Override FindingKind kind, List<ObservedFault> reports) implements Fault {
  @Override
  public List<Finding> find(ExaminedRun run) {
    Set<String> subjects = new HashSet<>();
    List<Finding> findings =
        reports.stream()
            .filter(report -> !yields(report, run))
            .filter(
                report ->
                    kind.shown() == Detects.Shown.AS_ONE_LIST || subjects.add(report.subject()))
            .map(ObservedFault::finding)
            .toList();
    return switch (kind.shown()) {
      case FIRST -> findings.stream().limit(1).toList();
      case FIRST_THREE -> findings.stream().limit(3).toList();
      case ALL -> findings;
      case AS_ONE_LIST -> findings.isEmpty() ? findings : List.of(merged(findings));
    };
  }

  @Override
  public boolean caused(Thrown thrown) {
    return reports.stream().anyMatch(report -> report.caused(thrown));
  }

  private static boolean yields(ObservedFault report, ExaminedRun run) {
    String other = report.yieldsTo();
    return other != null
        && run.failsWith(other)
        && run.outcome().faults(other).stream()
            .anyMatch(fault -> fault.subject().equals(report.subject()));
  }

  private static Finding merged(List<Finding> findings) {
    Finding first = findings.get(0);
    return Finding.of(
        first.id(),
        first.level(),
        first.what(),
        Detail.someOf(findings.stream().flatMap(finding -> finding.details().stream())),
        findings.stream().map(Finding::fix).distinct().collect(Collectors.joining(" ")));
  }
}
