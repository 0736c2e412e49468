package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.RecordObservation;
import dev.partwise.protocol.Thrown;
import java.util.List;

/** A binary file was read as lines of text. */
final class WrongInputFormat extends ObservedFault<RecordObservation.WrongInputFormat> {
  WrongInputFormat() {
    super("wrong-input-format", RecordObservation.WrongInputFormat.class);
  }

  @Override
  String subject(RecordObservation.WrongInputFormat seen) {
    return seen.inputFormat() + seen.format();
  }

  @Override
  Finding finding(RecordObservation.WrongInputFormat seen) {
    return Finding.failure(
        id(),
        "%s read %s as lines of text, but it is %s."
            .formatted(seen.inputFormat(), seen.path(), seen.format().description()),
        List.of(),
        "Call job.setInputFormatClass(%s.class), or setInputFormat with the mapred API."
            .formatted(seen.format().inputFormat()));
  }

  /** A mapper that gets such lines can fail in any way. */
  @Override
  public boolean caused(Thrown thrown, Outcome outcome) {
    return true;
  }
}
