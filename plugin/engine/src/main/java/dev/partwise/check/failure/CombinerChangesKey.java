package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.RecordObservation;
import java.util.List;

/** A combiner writes keys of its own, which Hadoop does not sort or partition again. */
final class CombinerChangesKey extends ObservedFault<RecordObservation.CombinerChangesKey> {
  CombinerChangesKey() {
    super("combiner-changes-key", RecordObservation.CombinerChangesKey.class);
  }

  @Override
  String subject(RecordObservation.CombinerChangesKey seen) {
    return seen.combiner();
  }

  @Override
  Finding finding(RecordObservation.CombinerChangesKey seen) {
    return Finding.failure(
        id(),
        "The combiner %s wrote a key that it had not been given, and that %s."
            .formatted(
                seen.combiner(),
                seen.breaksOrder() ? "is out of order" : "belongs to another reducer"),
        List.of(
            new Detail.Line("given  ", seen.given()), new Detail.Line("written", seen.written())),
        "Hadoop neither sorts nor partitions a combiner's output. Change keys in the mapper, or remove job.setCombinerClass.");
  }
}
