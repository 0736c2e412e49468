package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that a job with side effects outside its output runs only once, and that a job without
 * records is still checked.
 */
class OutsideIT {
  private static Project project;
  @AutoClose private static CompiledProject compiled;
  private static Build build;
  private static Table table;

  @BeforeAll
  static void rehearse() throws IOException {
    project = Project.copyOf("outside", "outside-rehearsed");
    project.write("outside/runs.txt", "");
    project.write("outside/keep.txt", "");
    project.write("src/test/hadoop/lost-in-a-database/expected/.gitkeep", "");
    try (ServerSocket service = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
      compiled = new CompiledProject(project, "-Dport=" + service.getLocalPort());
      build =
          compiled
              .jobs("once-*,again-*,lost-*,kept-*,count*,prints*,exit-*,check-*")
              .verifyAndRehearse("splits")
              .expectFailure();
    }
    table = Table.of(build);
  }

  @ParameterizedTest
  @CsvSource({
    "once-inserts, wrote to a database through jdbc:h2",
    "once-connects, connected to 127.0.0.1",
    "once-sends-a-datagram, sent a datagram to",
    "once-uses-a-unix-socket, connected to the socket",
    "once-appends-a-line, outside/keep.txt",
    "once-appends-to-a-log, outside/audit.log",
    "once-creates, outside/creates",
    "once-creates-through-hadoop, outside/creates-through-hadoop",
    "once-appends-data, outside/totals.csv",
    "once-appends-a-ledger, outside/payment_log.csv",
    "once-creates-among-logs, outside/logs/run.log",
    "counted-in-a-database, wrote to a database"
  })
  void aJobThatChangesSomethingElseIsNotRehearsed(String job, String reason) {
    build.job(job).expectClean();
    assertThat(table.where(job, "not applicable")).containsExactly("isolation", "splits");
    assertThat(build.log())
        .containsPattern(
            "(?s)" + job + "  passed[^\\n]*\\n[^\\n]*is not run again[^\\n]*" + reason);
    assertThat(project.path("outside/totals.csv")).hasContent("fig");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"again-selects", "again-keeps-to-itself", "counts", "prints", "exit-tidies"})
  void readingLogsTemporaryFilesAndResultsOtherThanRecordsAreRehearsed(String job) {
    build.job(job).expectClean();
    assertThat(table.where(job, "same")).containsExactly("isolation", "splits");
  }

  @ParameterizedTest
  @CsvSource({"lost-beside-the-output, outside/words-", "prints-unchecked, <printed>"})
  void recordsThatWentElsewhereAreUnchecked(String job, String words) {
    build.job(job).expectFailure("unchecked", words);
  }

  @Test
  void whatAFormatWithoutFilesGetsIsKeptAsLines() throws IOException {
    build.job("lost-in-a-database").expectFailure("output-differs", "+ 1  Row{word=\"");
    for (String job :
        List.of("lost-in-a-database", "lost-in-an-old-database", "lost-in-a-format")) {
      assertThat(project.output(job).values())
          .as(job)
          .singleElement()
          .asString()
          .matches("(Row\\{word=.*}\t#\\| sql=.*\n|\\w+\t\\d\n){3,4}");
    }
  }

  @Test
  void aSideFileChangesNothingAndAFormatForFilesGetsNoLines() throws IOException {
    assertThat(project.output("kept-beside-a-side-file"))
        .containsOnlyKeys("audit.txt", "job-1/part-r-00000");
    assertThat(project.output("lost-in-a-buffer")).isEmpty();
    assertThat(build.job("lost-in-a-buffer").failed()).isTrue();
  }

  @Test
  void theyAreNotRecordedAsNone() throws IOException {
    Build recording = compiled.jobs("lost-beside-the-output,counted-*").record().expectFailure();

    recording.job("lost-beside-the-output").expectFailure("unchecked");
    assertThat(project.path("src/test/hadoop").toFile().list())
        .containsExactlyInAnyOrder("lost-in-a-database", "counted-in-a-database");
    assertThat(project.read("src/test/hadoop/counted-in-a-database/expected/part-r-00000"))
        .hasLineCount(4);
  }

  @Test
  void withoutRecordsCountersAndPrintedLinesAreCompared() {
    build.job("counts-after-a-header [splits]").expectFailure("splits", "- input:LINES 2");
    assertThat(build.job("prints-its-last-task [splits]").text()).contains("[printed]", "3 words");
    assertThat(table.where("prints-its-last-task", "DIFFERS")).containsExactly("splits");
  }

  @Test
  void theOutputIsWhatTheJvmLeavesBehind() throws IOException {
    assertThat(project.output("exit-tidies"))
        .containsOnlyKeys("part-r-00000", "summary.txt", "hadoops.txt");
    build.job("exit-hangs").expectFailure("timeout", "A shutdown hook", "AtExit.hang");
  }

  @Test
  void aCheckThatCannotBeFinishedIsReported() {
    build
        .job("check-hangs")
        .expectFailure("timeout", "still checking its records", "BreaksChecks$Order.compare");
    assertThat(build.job("check-throws").text())
        .contains("Could not check the order of the keys", "closed");
  }
}
