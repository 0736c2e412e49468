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

/** A sort comparator contradicts itself. */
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
                    keys.sortName() + " is no order: it puts each of these keys before the next.",
                    cycle,
                    "Compare field by field with Integer.compare and its kin. A subtraction overflows, and a later field may only break a tie."),
                keys.sortName()));
      }
    }
    return Optional.empty();
  }
}
