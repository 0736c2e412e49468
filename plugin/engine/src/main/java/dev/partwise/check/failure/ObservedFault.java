package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A fault that one kind of observation is enough to show. */
abstract class ObservedFault<T extends Observation> implements Fault {
  private static final int MOST_FINDINGS = 3;

  private final String id;
  private final Class<T> kind;

  ObservedFault(String id, Class<T> kind) {
    this.id = id;
    this.kind = kind;
  }

  abstract Finding finding(T seen);

  /** Returns what is at fault. Observations with the same subject make one finding. */
  abstract String subject(T seen);

  @Override
  public String id() {
    return id;
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    Set<String> subjects = new HashSet<>();
    List<Finding> findings = new ArrayList<>();
    for (T seen : run.outcome().observations(kind)) {
      if (subjects.add(subject(seen)) && findings.size() < MOST_FINDINGS) {
        findings.add(finding(seen));
      }
    }
    return findings;
  }
}
