package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.RecordObservation;
import java.util.List;

/** An input file has a name that Hadoop takes for hidden. */
final class InputSkipped extends ObservedFault<RecordObservation.InputSkipped> {
  InputSkipped() {
    super("input-skipped", RecordObservation.InputSkipped.class);
  }

  @Override
  String subject(RecordObservation.InputSkipped seen) {
    return seen.path();
  }

  @Override
  Finding finding(RecordObservation.InputSkipped seen) {
    return Finding.warning(
        id(),
        seen.path() + " has data, but was not read: Hadoop skips names that start with _ or a dot.",
        List.of(),
        "Rename the file, or move it out of the input.");
  }
}
