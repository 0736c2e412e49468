package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.RecordObservation;
import java.util.ArrayList;
import java.util.List;

/** Text output holds the address of an object. */
final class NoToString extends ObservedFault<RecordObservation.NoToString> {
  NoToString() {
    super("no-to-string", RecordObservation.NoToString.class);
  }

  @Override
  String subject(RecordObservation.NoToString seen) {
    return seen.type();
  }

  @Override
  Finding finding(RecordObservation.NoToString seen) {
    List<Detail> details = new ArrayList<>(List.of(new Detail.Line("written", seen.text())));
    if (!seen.fields().isEmpty()) {
      details.add(new Detail.Line("fields ", seen.fields()));
    }
    return Finding.failure(
        id(),
        "The text output holds the address of a "
            + seen.type()
            + ", which has no toString of its own.",
        details,
        seen.type().endsWith("[]")
            ? "Write the array's items, as Arrays.toString does."
            : "Give it a toString that returns the columns to write.");
  }
}
