package dev.partwise.check.failure;

import static dev.partwise.check.failure.Runs.RETURNED;
import static dev.partwise.check.failure.Runs.SUCCEEDED;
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
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The faults of jobs that Hadoop counts as a success. */
class QuietFaultsTest {
  private static final List<String> NONE = List.of();

  @Test
  void anUnclosedFileGetsTheFixForHowItWasOpened() {
    assertThat(only(seen(new Observation.UnclosedFile("reduce 0", "output/a", true))))
        .contains("FAILS unclosed-file", "output/a, by reduce 0", "MultipleOutputs");
    assertThat(only(seen(new Observation.UnclosedFile("map 1", "output/a", false))))
        .contains("RecordWriter");
  }

  @Test
  void aFileThatTwoTasksWriteDirectlyIsOneFinding() {
    Observation outside = new Observation.OutsideCommitter("reduce 0", "output/a", false);
    Observation twice = new Observation.OverwrittenFile("output/a", "reduce 0", "reduce 1");
    assertThat(only(seen(outside, twice)))
        .contains("FAILS overwritten-file", "output/a, by reduce 0 and reduce 1");
    assertThat(only(seen(outside))).contains("WARNS outside-committer", "output/a, by reduce 0");
  }

  @Test
  void longListsAreCut() {
    Observation[] files =
        IntStream.range(0, 20)
            .mapToObj(i -> new Observation.UnclosedFile("map 0", "f" + i, true))
            .toArray(Observation[]::new);
    assertThat(only(seen(files))).contains("f4", "and more").doesNotContain("f5");
  }

  @Test
  void onlyAFolderThatIsKeptMustBeCommitted() {
    assertThat(only(ran(wrote(new SubmittedJob.Folder("out", true, true, false, 0, NONE, NONE)))))
        .contains("FAILS uncommitted", "out still holds _temporary");
    assertThat(only(ran(wrote(new SubmittedJob.Folder("out", true, false, true, 0, NONE, NONE)))))
        .contains("out has no _SUCCESS");
    assertThat(ids(ran(wrote(new SubmittedJob.Folder("out", false, true, true, 0, NONE, NONE)))))
        .isEmpty();
  }

  @Test
  void aSeparatorMustBeOneByte() {
    assertThat(only(seen(new Observation.Separator("，"))))
        .contains("FAILS separator-truncated", "0x0C");
    assertThat(only(seen(new Observation.Separator("::")))).contains("WARNS", "first \":\"");
    assertThat(only(seen(new Observation.Separator("\\t")))).contains("A tab is the default");
    assertThat(ids(seen(new Observation.Separator(",")))).isEmpty();
  }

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
  void onePartitionTakesSeveralKeysThatAreNotOneGroup() {
    List<String> keys = List.of("long", "short", "right");
    assertThat(
            only(
                seen(
                    new Observation.OnePartition(
                        "com.acme.P", keys, 2, 3, false, List.of(), false))))
        .contains("WARNS one-partition", "partition 2", "3 reducers", "short");
    assertThat(
            ids(
                seen(
                    new Observation.OnePartition(
                        "com.acme.P", keys, 2, 3, true, List.of(), false))))
        .isEmpty();
    assertThat(
            ids(
                seen(
                    new Observation.OnePartition(
                        "P", keys.subList(0, 2), 2, 3, false, List.of(), false))))
        .isEmpty();
  }

  @Test
  void emptyPartsCountOnlyWhereNoRecordIsMeantForThem() {
    List<String> empty = List.of("part-r-00001");
    SubmittedJob.Folder named = new SubmittedJob.Folder("out", true, false, false, 2, empty, NONE);
    assertThat(only(ran(wrote(named)))).contains("WARNS empty-parts", "part-r-00001", "Lazy");
    assertThat(ids(ran(wrote(named, new SubmittedJob.Counter("g", "REDUCE_OUTPUT_RECORDS", 4)))))
        .isEmpty();
    assertThat(ids(ran(wrote(new SubmittedJob.Folder("out", true, false, false, 0, empty, NONE)))))
        .isEmpty();
  }

  @Test
  void hiddenFilesAreNamed() {
    List<String> hidden = List.of("_other-r-00000");
    assertThat(
            only(ran(wrote(new SubmittedJob.Folder("out", true, false, false, 1, NONE, hidden)))))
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

  private static Outcome seen(Observation... observations) {
    return outcome(RETURNED, List.of(SUCCEEDED), observations);
  }

  private static Outcome ran(SubmittedJob job) {
    return outcome(RETURNED, List.of(job));
  }
}
