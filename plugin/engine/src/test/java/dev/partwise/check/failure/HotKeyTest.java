package dev.partwise.check.failure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.JobProfile;
import dev.partwise.protocol.RecordSummary;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class HotKeyTest {
  /** Returns the findings on a job whose first reducer gets only the largest key. */
  private static List<String> findingsOn(JobProfile.Stop stop, Long... received) {
    JobProfile profile =
        new JobProfile(
            0,
            List.of(),
            0,
            stop,
            List.of(received),
            new JobProfile.Phases(Duration.ZERO, Duration.ZERO, Duration.ZERO),
            null,
            null);
    RecordSummary summary =
        new RecordSummary(
            0,
            List.of(),
            0,
            true,
            RecordSummary.Step.NONE,
            RecordSummary.Step.NONE,
            List.of(new RecordSummary.Group("-", received[0])));
    return Runs.ids(Runs.outcome(Runs.RETURNED, List.of(Runs.SUCCEEDED), profile, summary));
  }

  @Test
  void aKeyNeedsMoreThanTwiceAReducersShare() {
    assertThat(findingsOn(null, 6_001L, 2_000L, 2_000L, 2_000L)).containsExactly("hot-key");
    assertThat(findingsOn(null, 6_000L, 2_000L, 2_000L, 2_000L)).isEmpty();
    assertThat(findingsOn(null, 50_000L)).isEmpty();
  }

  @Test
  void aSmallInputAndAnUnfinishedRunProveNothing() {
    assertThat(findingsOn(null, 9_000L, 1L, 1L, 1L)).isEmpty();
    assertThat(findingsOn(JobProfile.Stop.OTHER, 50_000L, 0L, 0L, 0L)).isEmpty();
  }
}
