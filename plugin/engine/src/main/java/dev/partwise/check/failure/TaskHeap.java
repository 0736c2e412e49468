package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import java.util.ArrayList;
import java.util.List;

/**
 * A job's memory settings contradict each other, which only shows where tasks have JVMs of their
 * own.
 */
final class TaskHeap implements Fault {
  @Override
  public String id() {
    return "task-heap";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    List<Finding> findings = new ArrayList<>();
    for (Observation.JvmRefusal refusal :
        run.outcome().observations(Observation.JvmRefusal.class)) {
      findings.add(
          Finding.failure(
              id(),
              "A JVM does not start with "
                  + refusal.options()
                  + ", which "
                  + refusal.setting()
                  + " gives it on a cluster.",
              List.of(new Detail.Text(refusal.reason())),
              "Correct that option. A size follows its option without a space, and has a unit, as in -Xmx2048m."));
    }
    for (Observation.TaskMemory set : run.outcome().observations(Observation.TaskMemory.class)) {
      if (set.sortBuffer() >= set.heap()) {
        findings.add(
            Finding.failure(
                id(),
                "A map task allocates a sort buffer of %s MB, and %s gives it a heap of %s MB. On a cluster each one runs out of memory."
                    .formatted(set.sortBuffer(), set.heapSetting(), set.heap()),
                List.of(),
                "Lower mapreduce.task.io.sort.mb to %s, or raise -Xmx to %sm."
                    .formatted(Math.max(1, set.heap() / 2), set.sortBuffer() * 2)));
      }
      if (set.memory() > 0 && set.memory() < set.heap()) {
        findings.add(
            Finding.warning(
                id(),
                "%s allows a heap of %s MB, but %s is %s. YARN kills a container that outgrows that."
                    .formatted(set.heapSetting(), set.heap(), set.memorySetting(), set.memory()),
                List.of(),
                "Lower -Xmx to %sm, or raise %s to %s."
                    .formatted(set.memory() * 4 / 5, set.memorySetting(), set.heap() * 5 / 4)));
      }
    }
    return findings.stream().distinct().toList();
  }

  @Override
  public boolean localOnly() {
    return false;
  }
}
