package dev.partwise.worker.finding.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.ObservedFault;
import dev.partwise.worker.hook.ObservationLog;
import dev.partwise.worker.hook.Reported;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutsideCommitterTest {
  @Test
  void onlyAFileThatStaysWhereItWasWrittenIsReported(@TempDir Path folder) throws IOException {
    OutsideCommitter files = new OutsideCommitter();
    Path left = Files.createFile(folder.resolve("left"));
    files.wrote(left, new TaskName(false, 0), false);
    files.wrote(folder.resolve("moved"), new TaskName(false, 0), false);
    ObservationLog seen = new ObservationLog();

    files.conclude(seen);

    assertThat(Reported.only(seen.all()))
        .contains("WARNS outside-committer", left + ", by reduce 0", "getWorkOutputPath");
    ObservedFault overwritten =
        OverwrittenFile.find(left, new TaskName(false, 0), new TaskName(false, 1)).orElseThrow();
    assertThat(Reported.fault(seen.all()))
        .returns(overwritten.finding().id(), ObservedFault::yieldsTo)
        .returns(overwritten.subject(), ObservedFault::subject);
  }
}
