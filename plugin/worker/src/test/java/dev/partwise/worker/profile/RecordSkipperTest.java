package dev.partwise.worker.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.protocol.FailureGroup;
import dev.partwise.protocol.FailureGroup.Step;
import dev.partwise.protocol.JobProfile;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.hook.Contexts;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.stream.InputPosition;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordSkipperTest {
  private final JobFailures failures = new JobFailures();
  private final JobConf conf = new JobConf(false);

  @BeforeEach
  void start(@TempDir Path root) throws IOException {
    Contexts.started(root, RunConditions.PLAIN);
  }

  private RecordSkipper skipper(String chosen) {
    return new RecordSkipper(
        failures,
        new MapTask("job.xml", TaskAttemptID.forName("attempt_local_0001_m_000000_0"), 0, null, 1),
        conf,
        new InputPosition(conf),
        chosen);
  }

  private static boolean skips(RecordSkipper skipper, Throwable thrown) {
    return skipper.skips(thrown, Step.MAPPER, null, new Text("line"));
  }

  @Test
  void onlyFailuresThatTheNextRecordCanAvoidAreSkipped() {
    RecordSkipper skipper = skipper(null);

    assertThat(skips(skipper, new IOException("Bad line"))).isTrue();
    assertThat(skips(skipper, new StackOverflowError())).isTrue();
    assertThat(skips(skipper, new IOException("Spill failed"))).isFalse();
    assertThat(skips(skipper, new UncheckedIOException(new IOException("No space left on device"))))
        .isFalse();
    assertThat(skips(skipper, new InterruptedException())).isFalse();
    assertThat(skips(skipper, new NoClassDefFoundError())).isFalse();
  }

  @Test
  void theChosenFailureIsNotSkipped() {
    RecordSkipper skipper = skipper("NumberFormatException");

    assertThat(skips(skipper, new IllegalStateException())).isTrue();
    assertThat(skips(skipper, new IOException(new NumberFormatException()))).isFalse();
  }

  @Test
  void aJobThatHasUsedADatabaseNeitherSkipsNorWritesIncompleteResults() {
    assertThat(skips(skipper(null), new IllegalStateException())).isTrue();
    skipper(null).writing(null, null);

    RunContext.report(new Observation.WroteOutside("wrote to a database through jdbc:h2"));

    assertThat(skips(skipper(null), new IllegalStateException())).isFalse();
    assertThatThrownBy(() -> skipper(null).writing(null, null))
        .hasMessage(FailureGroup.NOT_COMMITTED);
  }

  @Test
  void aReaderThatThrowsIsNamedAsTheReasonToStop() {
    RecordSkipper skipper = skipper(null);
    skipper.reading();
    skipper.taskEnded(true);

    assertThat(failures.stop()).isEqualTo(JobProfile.Stop.READER);
  }

  @Test
  void aTaskWithHadoopsOwnLoopIsNotBlamedForHavingItsOwn() {
    RecordSkipper skipper = skipper(null);
    skipper.read(true);
    skipper.taskEnded(true);

    assertThat(failures.stop()).isEqualTo(JobProfile.Stop.OTHER);
  }

  @Test
  void failuresBeyondTheLimitOfGroupsAreStillCounted() {
    long withoutGroup =
        IntStream.range(0, 1_000)
            .filter(line -> failures.count(Step.MAPPER, "Exception at line " + line) == null)
            .count();
    failures.conclude();

    assertThat(withoutGroup).isEqualTo(800);
    assertThat(failures.others()).isEqualTo(1_000);
  }
}
