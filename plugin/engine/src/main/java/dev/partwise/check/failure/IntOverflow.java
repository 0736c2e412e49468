package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.RecordObservation;
import dev.partwise.protocol.wording.Words;
import java.util.List;

/** A sum did not fit an {@code int}. */
final class IntOverflow extends ObservedFault<RecordObservation.SumOverflowed> {
  IntOverflow() {
    super("int-overflow", RecordObservation.SumOverflowed.class);
  }

  @Override
  String subject(RecordObservation.SumOverflowed seen) {
    return seen.type();
  }

  @Override
  Finding finding(RecordObservation.SumOverflowed seen) {
    return Finding.warning(
        id(),
        "%s wrote %s for %s whose sum is %s, which an int cannot hold."
            .formatted(
                seen.type(),
                (int) seen.sum(),
                Words.count(seen.values(), "value"),
                Words.number(seen.sum())),
        List.of(new Detail.Line("", seen.written())),
        "Add them up in a long, and write a LongWritable.");
  }
}
