package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.RecordObservation;
import java.util.List;

/** A comparator keeps equal keys apart. */
final class KeysNeverEqual extends ObservedFault<RecordObservation.KeysNeverEqual> {
  KeysNeverEqual() {
    super("keys-never-equal", RecordObservation.KeysNeverEqual.class);
  }

  @Override
  String subject(RecordObservation.KeysNeverEqual seen) {
    return seen.comparator();
  }

  @Override
  Finding finding(RecordObservation.KeysNeverEqual seen) {
    return Finding.warning(
        id(),
        seen.comparator()
            + " does not return 0 for equal keys, so each got a call of reduce to itself.",
        List.of(new Detail.Line("repeated key", seen.key())),
        "Return 0 when all fields are equal, as Long.compare does.");
  }
}
