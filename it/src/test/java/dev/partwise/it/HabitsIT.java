package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.Verdict;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Jobs;
import dev.partwise.it.harness.Project;
import dev.partwise.protocol.Finding;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that harmless habits of production code pass, and that the similar-looking real bugs do
 * not.
 */
class HabitsIT {
  private static final String SALES = "york\t5\nbath\t1\nyork\t6\nbath\t3\nyork\t2\n";
  private static Project project;
  @AutoClose private static CompiledProject compiled;

  @BeforeAll
  static void compile() throws Exception {
    project = Project.copyOf("mistakes", "habits");
    for (String job : List.of("habits", "once", "readings", "any-items", "logs", "hadoop-logs")) {
      project.write("src/test/hadoop/" + job + "/input/sales.tsv", SALES);
    }
    compiled = new CompiledProject(project);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "readings | flag-read | reducers | writable-mismatch | compact",
        "readings | flag-as-data | reducers | writable-mismatch | compact changed",
        "readings | no-hash-code | reducers | unrepeatable | Readings$Unhashed has no hashCode",
        "readings | lost-amount | reducers | writable-mismatch | amount changed",
        "habits | columns | value-order | value-order | What changed",
        "once | none | splits,retries | splits | What changed: each file was read by several mappers",
        "habits | header | reducers | reducers | end→2",
        "any-items | items | value-order | value-order | york→",
        "habits | modified | splits | unrepeatable | <mask>",
        "habits | partitioner | splits | partitioner-unused | Habits$Two",
        "habits | side-file | retries | outside-committer,retries | note-1",
        "logs | none | splits | printed | Shops: 3"
      })
  void aHabitPassesAndItsFaultyTwinIsCaught(
      String job, String way, String conditions, String findings, String words) throws IOException {
    Verdict sound = rehearse(job, way, true, conditions);
    assertThat(sound.findings()).as(compiled.inFull(sound)).isEmpty();

    Verdict faulty = rehearse(job, way, false, conditions);
    assertThat(compiled.inFull(faulty)).contains(words).doesNotContain("Likely cause");
    assertThat(faulty.findings())
        .as(compiled.inFull(faulty))
        .extracting(Finding::id)
        .containsExactly(findings.split(","));
  }

  @Test
  void anotherOrderOfItemsOnlyWarns() throws IOException {
    Verdict verdict = rehearse("habits", "items", true, "splits,value-order,reducers");

    assertThat(verdict.failed()).isFalse();
    assertThat(verdict.findings()).extracting(Finding::id).containsExactly("value-order");
    assertThat(compiled.inFull(verdict))
        .contains(
            "The order of the items within a line changes", "<itemSeparator>,</itemSeparator>");
  }

  @Test
  void whatAReducerWithoutKeysWritesInItsSetupIsNotCountedAsAfterItsLastKey() throws IOException {
    Jobs jobs = compiled.jobs("habits").set("way", "header").set("mapreduce.job.reduces", 4);

    assertThat(compiled.inFull(jobs.verdict()))
        .contains("the reducer wrote 4 records after its last key");
  }

  @Test
  void hadoopsLogIsNotTheDriversAndTheSummaryIsShownWithAFailure() throws IOException {
    Verdict verdict = rehearse("hadoop-logs", "none", true, "splits");

    assertThat(verdict.findings()).extracting(Finding::id).containsExactly("printed");
    assertThat(compiled.jobs("hadoop-logs").set("way", "none").verify().log())
        .contains("read     5 lines of sales.tsv");
  }

  @ParameterizedTest
  @ValueSource(strings = {"date", "static-format"})
  void theTextOfARecordDependsOnNoTimeZone(String way) throws IOException {
    Verdict verdict = rehearse("readings", way, true, "environment");

    assertThat(verdict.findings()).as(compiled.inFull(verdict)).isEmpty();
    assertThat(compiled.inFull(verdict)).contains("wrote    SequenceFile<Text, Readings$");
  }

  @Test
  void aRecordingHoldsInAnotherZoneAndLocaleAndOneWithLocalTextStillPasses() throws IOException {
    String stored = "src/test/hadoop/readings/expected/part-r-00000.txt";
    Project elsewhere = Project.copyOf("mistakes", "habits-elsewhere");
    elsewhere.write("src/test/hadoop/readings/input/sales.tsv", "york\t5\n");
    try (CompiledProject project = new CompiledProject(elsewhere)) {
      Jobs inShanghai =
          project
              .jobs("readings")
              .set("way", "date")
              .argLine("-Duser.timezone=Asia/Shanghai", "-Duser.language=de");
      inShanghai.record().expectSuccess();
      assertThat(elsewhere.read(stored)).startsWith("york\tThu Jan 01 00:00:00 UTC 1970 5.1\t#| ");
      inShanghai.set("extra", 0.11).verify().job("readings").expectFailure("output-differs");

      elsewhere.edit(stored, "00:00:00 UTC 1970 5.1", "08:00:00 CST 1970 5,1");
      assertThat(inShanghai.set("extra", 0.1).verify().expectSuccess().log())
          .contains("only matches expected/ in this machine's time zone");
    }
  }

  private static Verdict rehearse(String job, String way, boolean sound, String conditions)
      throws IOException {
    return compiled.jobs(job).set("way", way).set("sound", sound).verdictUnder(conditions);
  }
}
