package dev.partwise.goal.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.SampleRun;
import dev.partwise.check.Verdict;
import dev.partwise.job.ClassPath;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.HdfsPaths;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.report.DetailLines;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which file holds a line matters only where the job decides it. */
class BaselineTest {
  private SampleRun plain;
  private SampleRun other;

  @BeforeEach
  void create(@TempDir Path first, @TempDir Path second) {
    plain = new SampleRun(first);
    other = new SampleRun(second);
  }

  private List<String> difference() throws IOException {
    Verdict verdict = plain.verify();
    return new Baseline(verdict, verdict.output(), ClassPath.of(List.of(), List.of(), List.of()))
        .compare(other.plan(), other.outcome(), false)
        .map(Difference::details)
        .map(DetailLines::of)
        .orElse(List.of());
  }

  private void useOwnPartitioner() {
    SubmittedJob.Folder folder = new SubmittedJob.Folder("output", 0, List.of());
    plain.jobs =
        List.of(new SubmittedJob("job", null, 2, "com.acme.ByPrefix", false, List.of(), folder));
  }

  @ParameterizedTest
  @CsvSource({
    "part-r-00000, part-r-00003, false, true",
    "part-00000.gz, part-00001.gz, false, true",
    "US/part-m-00000, US/part-m-00001, false, false",
    "totals_0.csv, totals_2.csv, false, true",
    "totals_1.csv, totals_3.csv, false, true",
    "1901_0/a.csv, 1901_2/a.csv, false, true",
    "1901.txt, 1902.txt, true, true",
    "1901_0.txt, 1902_2.txt, true, true",
    "zip-10001.txt, zip-10002.txt, true, true",
    "0.txt, 0.txt, false, false",
    "attempt_local_0001_m_000000_0, attempt_local_0001_m_000004_1, false, false",
    "attempt_local_0001_r_000000_0, attempt_local_0001_r_000000_1, false, false",
    "attempt_local_0001_r_000000_0, attempt_local_0001_r_000001_0, false, true",
    "US/part-m-00000, GB/part-m-00000, true, true",
    "1901-r-00000, 1902-r-00000, true, true",
    "1901/part-r-00000, 1902/part-r-00000, true, true"
  })
  void aLineInAnotherFile(
      String from, String to, boolean differs, boolean differsWithOwnPartitioner)
      throws IOException {
    plain.task = 0;
    other.task = 2;
    plain.output(from, "k\t1\n");
    other.output(to, "k\t1\n");
    assertThat(!difference().isEmpty()).isEqualTo(differs);

    useOwnPartitioner();
    assertThat(!difference().isEmpty()).isEqualTo(differsWithOwnPartitioner);
  }

  @Test
  void decodedLinesMayMoveToAnotherReducerEvenIfTheyHoldANul() throws IOException {
    plain.decoded("part-r-00000.gz", "a\0\nb\n");
    other.decoded("part-r-00001.gz", "a\0\n").decoded("part-r-00002.gz", "b\n");

    assertThat(difference()).isEmpty();
  }

  @Test
  void aSampledSortMayPlaceKeysAnywhere() throws IOException {
    useOwnPartitioner();
    plain.rules("<order>concatenated</order>").output("part-r-00000", "a\nb\n");
    other.output("part-r-00000", "a\n").output("part-r-00001", "b\n");

    assertThat(difference()).isEmpty();
  }

  @Test
  void orderAndEmptyFilesDoNotCountButDuplicatesDo() throws IOException {
    plain.output("part-r-00000", "a\nb\n");
    other.output("part-r-00000", "b\na\n").output("empty", "");
    assertThat(difference()).isEmpty();

    other.output("part-r-00001", "a\n");
    assertThat(difference()).startsWith("part-r-*: 1 line not expected (+):");
  }

  @Test
  void theRootOfAPathOnHdfsIsForgivenAndAHiddenListIsNot() throws IOException {
    other.observations = List.of(new Observation.Effect(Condition.HDFS, 1, null, null));
    String onHdfs = "hdfs://" + HdfsPaths.HOST + ":8020" + HdfsPaths.WORKING_FOLDER;
    plain.records("part-r-00000", "file:/a/.running/input\t2 postings\t#| ~ids=[1, 2]\n", "a file");

    other.records("part-r-00000", onHdfs + "/input\t2 postings\t#| ~ids=[1, 2]\n", "a file");
    assertThat(difference()).isEmpty();

    other.records("part-r-00000", onHdfs + "/input\t2 postings\t#| ~ids=[2, 1]\n", "a file");
    assertThat(String.join("\n", difference())).contains("~ids=[2, 1]");
  }

  @Test
  void linesThatAreMissingBecauseTheirFileCannotBeReadSaySo() throws IOException {
    plain.decoded("part-r-00000.gz", "a\n");
    other.add("part-r-00000.gz", 7, new OutputFile.Content.Unreadable("Unexpected end"));

    assertThat(difference()).startsWith("part-r-00000.gz cannot be read: Unexpected end");
  }
}
