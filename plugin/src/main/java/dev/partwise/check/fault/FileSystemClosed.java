package dev.partwise.check.fault;

import dev.partwise.model.Finding;
import dev.partwise.model.RecordObservation;

/** A task closed the {@code FileSystem} that it shares with Hadoop. */
final class FileSystemClosed extends ObservedFault<RecordObservation.FileSystemClosed> {
  FileSystemClosed() {
    super("file-system-closed", RecordObservation.FileSystemClosed.class);
  }

  @Override
  String subject(RecordObservation.FileSystemClosed seen) {
    return seen.userFrame();
  }

  @Override
  Finding finding(RecordObservation.FileSystemClosed seen) {
    return Finding.warning(
        id(),
        "The task "
            + seen.task()
            + " closed the FileSystem that Hadoop shares with it. On HDFS it then fails with \"Filesystem closed\".",
        FindingText.at(seen.userFrame()),
        "Close only the streams, or get a file system of your own from FileSystem.newInstance.");
  }
}
