package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.RecordObservation;
import dev.partwise.protocol.Thrown;
import java.util.List;

/** A method was meant to override one of Hadoop's, and does not. */
final class NotOverridden extends ObservedFault<RecordObservation.NotOverridden> {
  NotOverridden() {
    super("not-overridden", RecordObservation.NotOverridden.class);
  }

  @Override
  String subject(RecordObservation.NotOverridden seen) {
    return seen.type() + "." + seen.lookAlike();
  }

  @Override
  Finding finding(RecordObservation.NotOverridden seen) {
    return Finding.failure(
        id(),
        "%s.%s overrides nothing and is never called. Hadoop's own method ran instead."
            .formatted(seen.type(), seen.lookAlike()),
        seen.record() == null
            ? List.of()
            : List.of(new Detail.Line("the job's first record", seen.record())),
        "Declare it as " + seen.inherited() + ", and put @Override on it.");
  }

  /** Hadoop's own {@code map} and {@code reduce} pass on what they get, whatever its type. */
  @Override
  public boolean caused(Thrown thrown, Outcome outcome) {
    return thrown.root().message().matches("(?s)(Type mismatch in|wrong (key|value) class).*");
  }
}
