package dev.partwise.worker.finding.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.worker.hook.Reported;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderObserverTest {
  @TempDir private Path output;

  @Test
  void findsHiddenRecordsThatTheDriverLeavesThere() throws IOException {
    for (String name : List.of("_other", "_removed", "_metadata", ".a.crc", "part-r-00001")) {
      Files.writeString(output.resolve(name), "text\n");
    }
    Files.createFile(output.resolve("_empty"));
    FolderObserver observer = FolderObserver.of(output, new JobConf(), 0);

    Files.delete(output.resolve("_removed"));

    assertThat(observer.describe(UnaryOperator.identity()))
        .isEqualTo(new SubmittedJob.Folder(output.toString(), 0, List.of("_other")));
  }

  @Test
  void aFolderMustBeCommitted() throws IOException {
    assertThat(Reported.only(faults(0, 1)))
        .contains("FAILS uncommitted", "Job \"count\"", output + " has no _SUCCESS");

    Files.createFile(output.resolve("_SUCCESS"));
    assertThat(faults(0, 1)).isEmpty();

    Files.createDirectory(output.resolve("_temporary"));
    assertThat(Reported.only(faults(0, 1))).contains(output + " still contains _temporary.");
  }

  @Test
  void aFolderThatTheDriverRemovesNeedNotBeCommitted() throws IOException {
    FolderObserver observer = FolderObserver.of(output, new JobConf(), 0);

    assertThat(observer.faults(job(observer, 1), folder -> folder.resolve("gone"))).isEmpty();
  }

  @Test
  void emptyPartsCountOnlyWhereNoRecordIsMeantForThem() throws IOException {
    Files.createFile(output.resolve("_SUCCESS"));
    Files.createFile(output.resolve("part-r-00001"));

    assertThat(Reported.only(faults(2, 0))).contains("WARNS empty-parts", "part-r-00001", "Lazy");
    assertThat(faults(2, 4)).isEmpty();
    assertThat(faults(0, 0)).isEmpty();
  }

  private List<ObservedFault> faults(int namedFiles, long defaultRecords) throws IOException {
    FolderObserver observer = FolderObserver.of(output, new JobConf(), namedFiles);
    return observer.faults(job(observer, defaultRecords), UnaryOperator.identity());
  }

  private static SubmittedJob job(FolderObserver observer, long defaultRecords) {
    SubmittedJob.Counter written =
        new SubmittedJob.Counter(
            TaskCounter.class.getName(), "REDUCE_OUTPUT_RECORDS", defaultRecords);
    return new SubmittedJob(
        "count",
        null,
        2,
        null,
        false,
        List.of(written),
        observer.describe(UnaryOperator.identity()));
  }
}
