package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Jobs;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks what a job's writer actually sends to a database, and not only the records that the writer
 * receives.
 */
class DatabaseIT {
  private static Project project;
  @AutoClose private static CompiledProject compiled;
  private static Build build;

  @BeforeAll
  static void run() throws IOException {
    project = Project.copyOf("outside", "database");
    compiled = new CompiledProject(project, "-Dport=0");
    build = compiled.jobs("sql-*").record().expectFailure();
  }

  @ParameterizedTest
  @ValueSource(strings = {"sql-swallowed", "sql-swallowed-in-close"})
  void aStatementThatFailsInTheWriterFailsTheJob(String job) {
    build.job(job).expectFailure("job-failed", "insert into counts", "Value too long");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sql-skips-duplicates", "sql-falls-back", "sql-batches-committed"})
  void aWriterThatMakesUpForAFailurePasses(String job) {
    build.job(job).expectClean();
  }

  @Test
  void aBatchThatIsNeverSentOrRolledBackFailsTheJob() {
    build
        .job("sql-batches-unsent")
        .expectFailure("job-failed", "never executed", "insert into counts");
    build.job("sql-batches-rolled-back").expectFailure("job-failed", "primary key violation");
  }

  @Test
  void aDayIsTheSameInEveryTimeZoneAndARecordingOfItsLocalMidnightStillPasses() throws IOException {
    String stored = "src/test/hadoop/sql-dated/expected/part-r-00000";
    Jobs inShanghai = compiled.jobs("sql-dated").argLine("-Duser.timezone=Asia/Shanghai");
    inShanghai.verify().expectSuccess();

    project.edit(stored, "day=1709251200000", "day=1709222400000");
    assertThat(inShanghai.verify().expectSuccess().log())
        .contains("only matches expected/ in this machine's time zone");
  }

  @Test
  void aRecordingHoldsTheBoundValuesAndAnEarlierOnePassesWithoutThem() throws IOException {
    String stored = "src/test/hadoop/sql-rows/expected/part-r-00000";
    assertThat(project.read(stored))
        .startsWith(
            "Count{word=\"apple\", count=3}\t#| sql=\"INSERT INTO counts (word,n) VALUES (?,?)");
    compiled
        .jobs("sql-rows")
        .set("sign", -1)
        .verify()
        .job("sql-rows")
        .expectFailure("output-differs", "bound=[\"ap\", -3]");

    project.write(stored, project.read(stored).replaceAll("\t#\\|.*", ""));
    Files.delete(project.path(stored).resolveSibling("_partwise.txt"));
    assertThat(compiled.jobs("sql-rows").verify().expectSuccess().log())
        .contains("Only the lines of part-r-00000");
  }

  @Test
  @Tag("slow")
  void anOlderHadoopsWriterOnlyPrintsTheException() throws IOException {
    Project.copyOf("outside", "database-3.3.6")
        .mvn(
            "hadoop:run",
            "-Dhadoop.job=sql-rows",
            "-DhadoopVersion=3.3.6",
            "-Dhadoop.property.column=3")
        .job("sql-rows")
        .expectFailure(
            "job-failed",
            "An SQL statement failed in the job's RecordWriter",
            "Statements$Count.write");
  }
}
