package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Trees;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordIT {
  private static final String COUNTS = "apple\t3\navocado\t1\nbanana\t2\ncherry\t1\n";

  private static Project project;
  @AutoClose private static CompiledProject compiled;
  private static Build recording;

  @BeforeAll
  static void recordAll() throws IOException {
    project = Project.copyOf("snapshots", "recorded");
    compiled = new CompiledProject(project);
    recording = compiled.allJobs().record().expectSuccess();
  }

  @Test
  void aJobAndEachOfItsCasesGetTheirExpectedFolder() throws IOException {
    assertThat(expected(project, "words")).containsExactly(entry("part-r-00000", COUNTS));
    assertThat(expected(project, "words/cases/figs"))
        .containsExactly(entry("part-r-00000", "fig\t2\n"));
    assertThat(project.path("src/test/hadoop/words/cases/no-input/expected")).doesNotExist();
    assertThat(recording.log()).containsPattern("added +part-r-00000");
  }

  @ParameterizedTest
  @CsvSource({"gzip, gz", "bzip2, bz2", "deflate, deflate", "snappy, snappy"})
  void compressedOutputIsRecordedAsText(String job, String ending) throws IOException {
    assertThat(expected(project, job))
        .containsExactly(entry("part-r-00000." + ending + ".txt", COUNTS));
  }

  @Test
  void aSequenceFileIsRecordedThroughTheUsersOwnWritable() throws IOException {
    assertThat(expected(project, "own-writable"))
        .containsOnlyKeys("_partwise.txt", "part-r-00000.txt");
    assertThat(expected(project, "own-writable").get("part-r-00000.txt"))
        .startsWith("apple\t|||\t#| ~value.times=3\navocado\t|\t");
  }

  @Test
  void whatWasRecordedPasses() throws IOException {
    Build build = compiled.allJobs().verify().expectSuccess();
    assertThat(build.jobs()).hasSize(8).containsKeys("words/figs", "words/no-input");
  }

  @Test
  void aChangeFailsUntilItIsRecorded() throws IOException {
    Project changed = Project.copyOf("recorded", "recorded-and-changed");
    changed.write("src/test/hadoop/words/cases/figs/input/words.txt", "fig fig fig\n");
    changed.edit("src/test/hadoop/gzip/expected/part-r-00000.gz.txt", "cherry", "plum");
    changed.edit("src/test/hadoop/own-writable/expected/part-r-00000.txt", "|||", "||||");

    Build build = changed.mvn("hadoop:run", "-Ptruncated").expectFailure();
    build.job("words").expectClean();
    build.job("words/figs").expectFailure("output-differs", "-Dhadoop.job=words/figs");
    build.job("gzip").expectFailure("output-differs", "plum", "cherry");
    build.job("own-writable").expectFailure("output-differs", "||||");

    Build record = changed.mvn("hadoop:record", "-Dhadoop.job=words/figs").expectSuccess();
    assertThat(record.log()).containsPattern("changed +part-r-00000");
    assertThat(expected(changed, "words/cases/figs"))
        .containsExactly(entry("part-r-00000", "fig\t3\n"));
    assertThat(expected(changed, "gzip").get("part-r-00000.gz.txt")).contains("plum");
  }

  @Test
  void aTruncatedArchiveIsAFindingAndIsNotRecorded() throws IOException {
    Build build =
        compiled.mvn("hadoop:record", "-Ptruncated", "-Dhadoop.job=truncated").expectFailure();
    assertThat(build.log()).contains("[unreadable", "part-r-00000.gz").doesNotContain("\tat ");
    assertThat(project.path("src/test/hadoop/truncated")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"hadoop.input, pom.xml", "hadoop.property.mapreduce.job.reduces, 2"})
  void recordingRefusesWhatThePomWouldNotRepeat(String property, String value) throws IOException {
    compiled
        .mvn("hadoop:record", "-Dhadoop.job=words", "-D" + property + "=" + value)
        .expectRefusal(property.replaceFirst("\\.mapreduce.*", ""));
    assertThat(expected(project, "words")).containsExactly(entry("part-r-00000", COUNTS));
  }

  private static Map<String, String> expected(Project project, String job) throws IOException {
    return Trees.read(project.path("src/test/hadoop/" + job + "/expected"));
  }
}
