package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.RecordObservation;
import dev.partwise.protocol.wording.Words;

/** A task opens a file again for each record. */
final class PerRecordWork extends ObservedFault<RecordObservation.OpenedForEachRecord> {
  PerRecordWork() {
    super("per-record-work", RecordObservation.OpenedForEachRecord.class);
  }

  @Override
  String subject(RecordObservation.OpenedForEachRecord seen) {
    return seen.userFrame();
  }

  @Override
  Finding finding(RecordObservation.OpenedForEachRecord seen) {
    return Finding.warning(
        id(),
        "Task %s opened %s for %s of its %s."
            .formatted(
                seen.task(),
                seen.path(),
                Words.number(seen.opens()),
                Words.count(seen.inputs(), seen.areKeys() ? "key" : "record")),
        FindingText.at(seen.userFrame()),
        "Read it once, in setup or in configure, and keep what you need in a field.");
  }
}
