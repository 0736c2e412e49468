package dev.partwise.worker.hook;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Collects the facts, such as faults in a job, that are observed during one run of a driver. It is
 * thread-safe.
 */
public final class ObservationLog {
  private final Set<Observation> all = new LinkedHashSet<>();
  private final Map<Object, Integer> counts = new HashMap<>();

  public synchronized void add(Observation observation) {
    Object kind =
        observation instanceof ObservedFault fault ? fault.finding().id() : observation.getClass();
    int count = counts.getOrDefault(kind, 0);
    if (count < Observation.LIMIT && all.add(observation)) {
      counts.put(kind, count + 1);
    }
  }

  public synchronized List<Observation> all() {
    return List.copyOf(all);
  }
}
