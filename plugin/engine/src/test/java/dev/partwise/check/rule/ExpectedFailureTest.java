package dev.partwise.check.rule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.SampleRun;
import dev.partwise.check.WithSampleRun;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Thrown;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExpectedFailureTest extends WithSampleRun {
  private static final Thrown AWAITED = SampleRun.thrown("line 3:\nnot a number");
  private static final Thrown OTHER = SampleRun.thrown("disk full");

  @BeforeEach
  void mustFail() {
    run.rules("<failure>.*not a number</failure>");
  }

  @Test
  void holdsWhenAJobFailsWithThatCause() throws IOException {
    run.expected("part-0", "never written\n");
    run.jobs = List.of(SampleRun.job("phones", AWAITED));
    run.end = new DriverEnd.Threw(SampleRun.thrown("Job failed!"));

    assertThat(run.findings()).isEmpty();
    assertThat(run.rules("<failure>java.io.IOException: line.*</failure>").findings()).isEmpty();
    assertThat(run.rules("<failure>number</failure>").findings()).contains("failure");
  }

  @Test
  void holdsWhenTheDriverThrowsIt() throws IOException {
    run.end = new DriverEnd.Threw(AWAITED);

    assertThat(run.findings()).isEmpty();
  }

  @Test
  void aPrintedLineCountsOnlyWithAFailingExit() throws IOException {
    run.printed = List.of("x is not a number");
    assertThat(run.message().get(0)).endsWith("but it succeeded.");

    run.jobs = List.of();
    run.end = new DriverEnd.Exited(2);
    assertThat(run.findings()).isEmpty();
  }

  @Test
  void anotherFailureStillCounts() throws IOException {
    run.jobs = List.of(SampleRun.job("first", AWAITED), SampleRun.job("second", OTHER));

    assertThat(run.findings()).contains("job-failed", "failure");
  }

  @Test
  void aTimeoutOrADeadJvmIsNeverTheAwaitedFailure() throws IOException {
    run.jobs = List.of(SampleRun.job("phones", AWAITED));
    run.end = new DriverEnd.Died(137, List.of("not a number"));
    assertThat(run.findings()).contains("driver-failed");

    run.end = new DriverEnd.TimedOut(Duration.ofSeconds(1), List.of(), DriverEnd.Stage.MAIN);
    assertThat(run.findings()).contains("timeout");

    run.allowed = Set.of("timeout", "job-failed");
    assertThat(run.findings()).containsExactly("failure");
  }
}
