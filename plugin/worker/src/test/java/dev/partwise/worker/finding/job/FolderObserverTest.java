package dev.partwise.worker.finding.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.SubmittedJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderObserverTest {

  @Test
  void findsEmptyPartsAndHiddenRecordsThatTheDriverLeavesThere(@TempDir Path output)
      throws IOException {
    for (String name : List.of("_other", "_removed", "_metadata", ".a.crc", "part-r-00001")) {
      Files.writeString(output.resolve(name), "text\n");
    }
    Files.createFile(output.resolve("part-r-00000"));
    Files.createFile(output.resolve("_empty"));
    FolderObserver observer = FolderObserver.of(output, new JobConf(), 0);
    Files.delete(output.resolve("_removed"));

    assertThat(observer.describe(UnaryOperator.identity()))
        .isEqualTo(
            new SubmittedJob.Folder(
                output.toString(),
                true,
                false,
                true,
                0,
                List.of("part-r-00000"),
                List.of("_other")));
  }
}
