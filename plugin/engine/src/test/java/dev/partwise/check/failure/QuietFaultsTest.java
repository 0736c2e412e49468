package dev.partwise.check.failure;

import static dev.partwise.check.failure.Runs.RETURNED;
import static dev.partwise.check.failure.Runs.ids;
import static dev.partwise.check.failure.Runs.job;
import static dev.partwise.check.failure.Runs.only;
import static dev.partwise.check.failure.Runs.outcome;
import static dev.partwise.check.failure.Runs.plan;
import static dev.partwise.check.failure.Runs.wrote;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.SubmittedJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Tests the findings for faulty jobs that Hadoop counts as successful. */
class QuietFaultsTest {

  @Test
  void aPartitionerNeedsTwoReducersUnlessOneIsIntended() {
    List<Observation> fixed = List.of(new Observation.FixedPartitioner("com.acme.P"));
    Outcome oneReducer = ran(job(1, "com.acme.P", false)).with(fixed);
    assertThat(only(oneReducer)).contains("WARNS partitioner-unused", "com.acme.P", "1 reducer.");
    assertThat(FaultFinder.find(plan(Map.of("mapreduce.job.reduces", "1")), oneReducer)).isEmpty();
    assertThat(ids(ran(job(2, "com.acme.P", false)).with(fixed))).isEmpty();
    assertThat(ids(ran(job(1, "com.acme.P", true)).with(fixed))).isEmpty();
    assertThat(ids(ran(job(1, "org.apache.hadoop.mapred.lib.TotalOrderPartitioner", false))))
        .isEmpty();
  }

  @Test
  void hiddenFilesAreNamed() {
    List<String> hidden = List.of("_other-r-00000");
    assertThat(only(ran(wrote(new SubmittedJob.Folder("out", 1, hidden)))))
        .contains("WARNS hidden-output", "_other-r-00000");
  }

  @Test
  void aClusterHidesOnlyWhatHappensInsideTasks() {
    assertThat(FaultFinder.localOnly()).contains("unclosed-file").doesNotContain("job-failed");
  }

  @Test
  void everyIdHasASectionInTheDocs() throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(Path.of("../../docs/findings.md")));
    lines.addAll(Files.readAllLines(Path.of("../../docs/record-findings.md")));

    assertThat(lines).containsAll(FaultFinder.ids().stream().map(id -> "### " + id).toList());
  }

  private static Outcome ran(SubmittedJob job) {
    return outcome(RETURNED, List.of(job));
  }
}
