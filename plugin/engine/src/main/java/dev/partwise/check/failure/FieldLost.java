package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.RecordObservation;
import java.util.List;

/** A field that later code needs is not serialized. */
final class FieldLost extends ObservedFault<RecordObservation.FieldLost> {
  FieldLost() {
    super("field-lost", RecordObservation.FieldLost.class);
  }

  @Override
  String subject(RecordObservation.FieldLost seen) {
    return seen.type() + "." + seen.field();
  }

  @Override
  Finding finding(RecordObservation.FieldLost seen) {
    return Finding.warning(
        id(),
        "The field %s of %s is in neither write nor readFields, and %s reads it afterwards."
            .formatted(seen.field(), seen.type(), seen.reader()),
        List.of(
            new Detail.Line("written", seen.written()), new Detail.Line("read   ", seen.read())),
        "Add it to both methods, or mark it transient if it need not travel.");
  }
}
