package dev.partwise.worker.finding.probe;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Detects a sort comparator that is not transitive, such as one that says a &lt; b, b &lt; c and c
 * &lt; a.
 */
@Detects(id = BrokenOrder.ID, rank = 270)
final class BrokenOrder {
  static final String ID = "broken-order";

  private BrokenOrder() {}

  static Optional<Observation> find(JobSamples job) throws IOException {
    Keys keys = new Keys(job.conf());
    for (SortedKeys reducer : job.reduced()) {
      List<Detail> cycle = new ArrayList<>();
      for (ByteBuffer key : Cycles.find(reducer.all(), keys::sort)) {
        cycle.add(new Detail.Line("", keys.show(key)));
      }
      if (!cycle.isEmpty()) {
        cycle.add(cycle.get(0));
        return Optional.of(
            new ObservedFault(
                Finding.failure(
                    ID,
                    keys.sortName()
                        + " does not define a consistent order: it sorts each of these keys before the next, in a circle.",
                    cycle,
                    "Compare field by field with methods such as Integer.compare. Do not subtract, since that can overflow, and use a later field only to break a tie."),
                keys.sortName()));
      }
    }
    return Optional.empty();
  }
}
