package dev.partwise.worker.finding.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.Observation;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.ObservationLog;
import dev.partwise.worker.hook.Reported;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnclosedFileTest {
  private final ObservationLog observations = new ObservationLog();
  private final UnclosedFile files = new UnclosedFile();
  private final ObservedStream stream =
      new ObservedStream(
          OutputStream.nullOutputStream(), WorkingFolder.PATH.resolve("output/a"), observations);

  @ParameterizedTest
  @CsvSource({"true, MultipleOutputs", "false, RecordWriter"})
  void theFixDependsOnHowTheFileWasOpened(boolean byMultipleOutputs, String fix) {
    files.opened(stream, byMultipleOutputs);

    assertThat(Reported.only(atTheEnd()))
        .contains("FAILS unclosed-file", "output/a, by reduce 0", fix);
  }

  @Test
  void aClosedFileIsSound() throws IOException {
    files.opened(stream, true);
    stream.close();

    assertThat(atTheEnd()).isEmpty();
  }

  @Test
  void aFileThatTheTaskHasDeletedNeedNotBeClosed() {
    files.opened(stream, false);
    files.deleted(stream.path().getParent());

    assertThat(atTheEnd()).isEmpty();
  }

  private List<Observation> atTheEnd() {
    files.report(new TaskName(false, 0), observations);
    return observations.all();
  }
}
