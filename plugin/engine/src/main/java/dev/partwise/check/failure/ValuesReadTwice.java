package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.RecordObservation;
import java.util.List;

/** A reducer loops over a key's values a second time. */
final class ValuesReadTwice extends ObservedFault<RecordObservation.ValuesReadTwice> {
  ValuesReadTwice() {
    super("values-read-twice", RecordObservation.ValuesReadTwice.class);
  }

  @Override
  String subject(RecordObservation.ValuesReadTwice seen) {
    return seen.secondLoop();
  }

  @Override
  Finding finding(RecordObservation.ValuesReadTwice seen) {
    return new Finding(
        id(),
        seen.mayExitEarly() ? Finding.Level.WARNS : Finding.Level.FAILS,
        "For every key, such as \""
            + seen.key()
            + "\", a second loop over the values got none: the first had used them up.",
        List.of(
            new Detail.Section("first loop", FindingText.at(seen.firstLoop())),
            new Detail.Section("second loop", FindingText.at(seen.secondLoop()))),
        "Copy the values into a list in the first loop, or rewind with a MarkableIterator.",
        null);
  }
}
