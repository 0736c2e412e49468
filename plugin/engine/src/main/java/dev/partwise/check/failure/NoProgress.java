package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.RecordObservation;
import dev.partwise.protocol.wording.Words;

/** A task was silent for so long that YARN would kill it. */
final class NoProgress extends ObservedFault<RecordObservation.NoProgress> {
  NoProgress() {
    super("no-progress", RecordObservation.NoProgress.class);
  }

  @Override
  String subject(RecordObservation.NoProgress seen) {
    return seen.userFrame();
  }

  @Override
  Finding finding(RecordObservation.NoProgress seen) {
    return Finding.warning(
        id(),
        "The task %s reported nothing for more than %s ms, which is mapreduce.task.timeout. YARN would kill it."
            .formatted(seen.task(), Words.number(seen.limitMillis())),
        FindingText.at(seen.userFrame()),
        "Call context.progress() during long work, or reporter.progress() with the mapred API, or raise the limit.");
  }
}
