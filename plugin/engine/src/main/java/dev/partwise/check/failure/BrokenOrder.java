package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.RecordObservation;
import java.util.stream.Stream;

/** A sort comparator contradicts itself. */
final class BrokenOrder extends ObservedFault<RecordObservation.BrokenOrder> {
  BrokenOrder() {
    super("broken-order", RecordObservation.BrokenOrder.class);
  }

  @Override
  String subject(RecordObservation.BrokenOrder seen) {
    return seen.comparator();
  }

  @Override
  Finding finding(RecordObservation.BrokenOrder seen) {
    return Finding.failure(
        id(),
        seen.comparator() + " is no order: it puts each of these keys before the next.",
        Stream.concat(seen.cycle().stream(), Stream.of(seen.cycle().get(0)))
            .<Detail>map(key -> new Detail.Line("", key))
            .toList(),
        "Compare field by field with Integer.compare and its kin. A subtraction overflows, and a later field may only break a tie.");
  }
}
