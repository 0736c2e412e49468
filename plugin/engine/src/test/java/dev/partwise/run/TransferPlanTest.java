package dev.partwise.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.job.Expect;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Staged;
import dev.partwise.protocol.Transfers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TransferPlanTest {
  private static final String LOCAL = Path.of("data").toAbsolutePath().toString();
  private static final String REMOTE = "hdfs://cluster/data";
  private static final JobPlan.Output TEMPORARY =
      new JobPlan.Output(Path.of("first").toAbsolutePath().toString(), false);

  @Test
  void aLocalInputIsUploadedIfTheDriverIsGivenIt() {
    assertThat(transfers(plan(LOCAL, TEMPORARY, Staged.location(LOCAL) + "/a.txt")).uploads())
        .containsExactly(LOCAL);
    assertThat(transfers(plan(LOCAL, TEMPORARY, "other")).uploads()).isEmpty();
    assertThat(transfers(plan(REMOTE, TEMPORARY, REMOTE)).uploads()).isEmpty();
  }

  @Test
  void anOutputThatWouldBeLostIsFetched() {
    assertThat(transfers(plan(LOCAL, TEMPORARY, "")).fetchesOutput()).isTrue();
    assertThat(transfers(plan(REMOTE, new JobPlan.Output(LOCAL, true), "")).fetchesOutput())
        .isTrue();
  }

  @Test
  void dataOfTheClusterIsOnlyFetchedForACheck() {
    for (JobPlan plan :
        List.of(plan(REMOTE, TEMPORARY, ""), plan(LOCAL, new JobPlan.Output(REMOTE, true), ""))) {
      assertThat(TransferPlan.of(plan, List.of(plan), false).fetchesOutput()).isFalse();
      assertThat(TransferPlan.of(plan, List.of(plan), true).fetchesOutput()).isTrue();
    }
  }

  @Test
  void anOutputTravelsToTheJobThatReadsIt() {
    JobPlan first = plan(REMOTE, TEMPORARY, "");
    JobPlan second =
        plan(
            "second",
            REMOTE,
            new JobPlan.Output(LOCAL, false),
            Staged.location(TEMPORARY.location()),
            Set.of("first"));
    assertThat(TransferPlan.of(first, List.of(first, second), false).fetchesOutput()).isTrue();
    assertThat(TransferPlan.of(second, List.of(first, second), false).uploads())
        .containsExactly(TEMPORARY.location());
  }

  private static Transfers transfers(JobPlan plan) {
    return TransferPlan.of(plan, List.of(plan), false);
  }

  private static JobPlan plan(String input, JobPlan.Output output, String argument) {
    return plan("first", input, output, argument, Set.of());
  }

  private static JobPlan plan(
      String id, String input, JobPlan.Output output, String argument, Set<String> readsFrom) {
    return new JobPlan(
        id,
        "Main",
        List.of(argument),
        Map.of(),
        new JobPlan.Input.InPlace(input),
        output,
        null,
        Set.of(),
        Expect.NONE,
        Path.of("expected"),
        Path.of(id),
        readsFrom,
        Map.of(),
        Set.of(),
        null,
        List.of());
  }
}
