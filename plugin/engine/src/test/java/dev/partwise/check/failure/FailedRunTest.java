package dev.partwise.check.failure;

import static dev.partwise.check.failure.Runs.RETURNED;
import static dev.partwise.check.failure.Runs.SUCCEEDED;
import static dev.partwise.check.failure.Runs.failed;
import static dev.partwise.check.failure.Runs.fault;
import static dev.partwise.check.failure.Runs.ids;
import static dev.partwise.check.failure.Runs.only;
import static dev.partwise.check.failure.Runs.outcome;
import static dev.partwise.check.failure.Runs.threw;
import static dev.partwise.check.failure.Runs.thrown;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Symptom;
import dev.partwise.protocol.Thrown;
import dev.partwise.report.DetailLines;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class FailedRunTest {
  private static final DriverEnd EXIT_1 = new DriverEnd.Exited(1);

  @Test
  void aSoundRunHasNoFinding() {
    assertThat(ids(outcome(RETURNED, List.of(SUCCEEDED)))).isEmpty();
  }

  @Test
  void aFailedJobIsOneFindingWhateverMainMakesOfIt() {
    for (DriverEnd end : List.of(RETURNED, EXIT_1, threw("Job failed!"))) {
      assertThat(only(outcome(end, List.of(failed("bad row")))))
          .contains("FAILS job-failed", "map 0", "input/a.txt", "bad row", "at com.acme.A.map");
    }
  }

  @Test
  void wrappersAreShownOnlyWhereTheyAddSomething() {
    Thrown.Cause root = new Thrown.Cause("NumberFormatException", "x");
    Thrown.Cause context = new Thrown.Cause("IOException", "offset 12");
    Thrown chain =
        new Thrown(
            List.of(new Thrown.Cause("Exception", root.toString()), context, root), null, null);
    assertThat(
            DetailLines.of(
                new CrashFacts(chain, Outcome.without(Duration.ZERO, new DriverEnd.Exited(1)))
                    .details()))
        .containsExactly("NumberFormatException: x", "wrapped in IOException: offset 12");
  }

  @Test
  void aSwallowedWriteErrorFailsTheJobOnce() {
    Observation write = new Observation.FailedWrite("output/a", thrown("No space left"));
    assertThat(only(outcome(RETURNED, List.of(SUCCEEDED), write)))
        .contains("FAILS job-failed", "output/a", "No space left");
    assertThat(ids(outcome(EXIT_1, List.of(failed("No space left")), write))).hasSize(1);
  }

  @Test
  void anIllegalPartitionReplacesTheFailureThatItCauses() {
    assertThat(ids(illegalPartition())).containsExactly("illegal-partition");
  }

  @Test
  void allowingACauseDoesNotHideTheFailure() {
    assertThat(ids(illegalPartition(), "illegal-partition")).contains("job-failed");
    assertThat(ids(outcome(EXIT_1, List.of(failed("x"))), "job-failed")).contains("driver-failed");
    Observation remote = refused("remote-path", "hdfs://nn/out");
    assertThat(ids(outcome(threw("hdfs://nn/out"), List.of(), remote), "remote-path"))
        .contains("driver-failed");
    assertThat(ids(outcome(RETURNED, List.of(), remote), "remote-path")).contains("no-job");
  }

  @Test
  void aRefusalIsOneFindingWhetherOrNotTheDriverCatchesIt() {
    for (DriverEnd end : List.of(RETURNED, EXIT_1, threw("Refused: hdfs://nn/out"))) {
      assertThat(ids(outcome(end, List.of(), refused("remote-path", "hdfs://nn/out"))))
          .containsExactly("remote-path");
      assertThat(ids(outcome(end, List.of(), refused("foreign-delete", "/out"))))
          .containsExactly("foreign-delete");
    }
  }

  @Test
  void aFailureWithAnotherCauseIsReportedBesideARefusal() {
    Observation delete = refused("foreign-delete", "/out");
    assertThat(ids(outcome(EXIT_1, List.of(failed("bad row")), delete)))
        .containsExactly("foreign-delete", "job-failed");
  }

  @Test
  void eachBadEndOfTheDriverIsNamed() {
    assertThat(only(outcome(threw("boom"), List.of()))).contains("FAILS driver-failed", "boom");
    assertThat(only(outcome(EXIT_1, List.of(SUCCEEDED)))).contains("1 although no job failed");
    assertThat(only(outcome(new DriverEnd.NotRun("first"), List.of())))
        .contains("FAILS driver-failed", "output of first");
    assertThat(only(outcome(new DriverEnd.Died(137, List.of("last words")), List.of())))
        .contains("FAILS driver-failed", "137", "last words");
    assertThat(only(outcome(RETURNED, List.of()))).contains("FAILS no-job", "input output");
  }

  @Test
  void aMissingMainClassGetsSuggestions() {
    assertThat(notFound(false, "org.x.WordJob", "org.x.Other")).contains("mean org.x.WordJob?");
    assertThat(notFound(false, "com.acme.WordsJob")).contains("mean com.acme.WordsJob?");
    assertThat(notFound(true, "org.x.Other")).contains("no public static", "org.x.Other");
    assertThat(notFound(false)).contains("No compiled class");
  }

  @Test
  void aTimeoutShowsThreadsAndKnowsJobControl() {
    assertThat(timedOutIn("java.lang.Thread.sleep(Native Method)"))
        .contains("FAILS timeout", "9 s", "\"main\"", "Thread.sleep", "A.main", "timeoutSeconds");
    assertThat(timedOutIn("org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl.run(J.java:1)"))
        .contains("allFinished()");
  }

  @Test
  void aTimeoutAfterMainHasReturnedBlamesTheOtherThreads() {
    DriverEnd.Stack ticker = new DriverEnd.Stack("ticker", List.of("java.lang.Thread.sleep"), null);

    assertThat(
            only(
                outcome(
                    new DriverEnd.TimedOut(
                        Duration.ofSeconds(9), List.of(ticker), DriverEnd.Stage.OTHER_THREADS),
                    List.of(SUCCEEDED))))
        .contains("\"ticker\"", "make them daemon threads")
        .doesNotContain("timeoutSeconds");
  }

  @Test
  void anErrorThatTheDriverOnlyPrintsIsExplained() {
    List<String> printed = List.of("java.io.IOException: Cannot initialize Cluster. Please");
    assertThat(
            only(
                new Outcome(
                    Duration.ZERO, RETURNED, List.of(), List.of(), printed, List.of(), true)))
        .contains("no-job", "hadoop-client");
  }

  private static Outcome illegalPartition() {
    return outcome(
        threw("Job failed!"),
        List.of(failed("Illegal partition for k (4)")),
        fault("illegal-partition", "P").causing(Symptom.mentioning("Illegal partition")));
  }

  private static Observation refused(String id, String path) {
    return fault(id, path).causing(Symptom.mentioning(path));
  }

  private static String notFound(boolean classExists, String... mainClasses) {
    return only(outcome(new DriverEnd.NotFound(classExists, List.of(mainClasses)), List.of()));
  }

  private static String timedOutIn(String frame) {
    DriverEnd.Stack stack = new DriverEnd.Stack("main", List.of(frame), "A.main(A.java:3)");
    return only(
        outcome(
            new DriverEnd.TimedOut(Duration.ofSeconds(9), List.of(stack), DriverEnd.Stage.MAIN),
            List.of()));
  }
}
