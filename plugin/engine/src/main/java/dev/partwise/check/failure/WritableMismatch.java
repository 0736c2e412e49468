package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.RecordObservation;
import dev.partwise.protocol.Thrown;
import dev.partwise.protocol.wording.Words;
import java.util.List;

/** A Writable's {@code readFields} does not undo its {@code write}. */
final class WritableMismatch extends ObservedFault<RecordObservation.WritableMismatch> {
  WritableMismatch() {
    super("writable-mismatch", RecordObservation.WritableMismatch.class);
  }

  @Override
  String subject(RecordObservation.WritableMismatch seen) {
    return seen.type();
  }

  @Override
  Finding finding(RecordObservation.WritableMismatch seen) {

    boolean threw = seen.unread() < 0;
    String what;
    if (threw) {
      what = "readFields fails on the " + Words.count(seen.size(), "byte") + " that write gave it.";
    } else if (seen.unread() > 0) {
      what =
          "readFields takes %s of the %s that write gave it."
              .formatted(seen.size() - seen.unread(), Words.count(seen.size(), "byte"));
    } else {
      what =
          String.join(" and ", seen.fields())
              + " changed"
              + (seen.used() ? " in an object that had held another record." : ".");
    }
    return Finding.failure(
        id(),
        seen.type() + " does not survive write and readFields: " + what,
        List.of(
            new Detail.Line("written", seen.written()),
            new Detail.Line(threw ? "thrown " : "read   ", seen.outcome())),
        seen.used()
            ? "Hadoop reads every record into the same object. In readFields, clear each collection and set every field."
            : "In readFields, read the same fields as write does, with the same types and in the same order.");
  }

  @Override
  public boolean caused(Thrown thrown, Outcome outcome) {
    return thrown.root().type().endsWith("EOFException")
        || (thrown.userFrame() != null && thrown.userFrame().contains(".readFields("));
  }
}
