package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Trees;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Checks that jobs written for a production pipeline can be recorded and checked. */
class ProductionIT {
  private static Project project;
  @AutoClose private static CompiledProject compiled;
  private static Build recording;

  @BeforeAll
  static void record() throws IOException {
    project = Project.copyOf("production", "production-recorded");
    compiled = new CompiledProject(project);
    recording = compiled.jobs("daily,folders,wrong-*,step-*").record().expectFailure();
  }

  @Test
  void aClockStandsStillInEachWayOfAskingForIt() throws IOException {
    assertThat(expected("daily"))
        .isEqualTo(Map.of("part-r-00000", "2024-03-01T12:00:00Z\t10\nleap\t1\n"));
    assertThat(expected("daily/cases/new-year"))
        .isEqualTo(Map.of("part-r-00000", "2024-01-01T00:00:00Z\t10\neve\t1\n"));
  }

  @Test
  void whatAStandingClockBreaksNamesIt() {
    recording.job("wrong-rate").expectFailure("driver-failed", "/ by zero", "<clock>");
    recording.job("wrong-waits").expectFailure("timeout", "<clock>", "nanoTime");
  }

  @Test
  void onlyWhatIsNotIgnoredIsRecordedUnderItsMaskedName() throws IOException {
    assertThat(expected("folders")).containsOnlyKeys("run=MASKED/part-r-00000");
    recording
        .job("wrong-unmasked")
        .expectFailure(
            "unrepeatable",
            "Folders reads the current time",
            "<clock>",
            "<pathMasks><mask>(?&lt;=run=)\\d+</mask>");
    recording
        .job("wrong-alike")
        .expectFailure("masked-alike", "round1/part-r-00000 and round2/part-r-00000");
    recording.job("wrong-ignored").expectFailure("unchecked", "<ignore>");
  }

  @Test
  @Tag("slow")
  void theyAreRehearsedAndRoundingIsCalledThat() throws IOException {
    Build build =
        compiled
            .jobs("folders,fractions*,daily/new-year,numbers-masked")
            .rehearse("value-order,reducers")
            .expectFailure();

    build.job("folders").expectClean();
    build.job("daily/new-year").expectClean();
    build.job("numbers-masked [reducers]").expectClean();
    build
        .job("fractions-floats [value-order]")
        .expectFailure("value-order", "rounding", "<tolerance>1e-4</tolerance>");
    build
        .job("fractions [value-order]")
        .expectFailure("value-order", "rounding", "<tolerance>1e-9</tolerance>");
    assertThat(build.job("fractions-last [value-order]").text())
        .contains("reached the reducer in another order")
        .doesNotContain("rounding");
  }

  @Test
  void aPipelineRunsOnOtherInputWithoutTheChecksOfItsSample() throws IOException {
    Build build = compiled.jobs("step-*").input("days/2024-02-29").run().expectSuccess();

    assertThat(project.output("step-2")).containsEntry("part-r-00000", "leap\t1\t1\n");
    assertThat(build.job("step-2").text())
        .contains(
            "This input is not the sample, so the output was not compared with expected/, and these rules were skipped: totalLines.");
    compiled
        .mvn("hadoop:run", "-Dhadoop.job=step-*,folders", "-Dhadoop.input=days")
        .expectRefusal("apply to one job");
  }

  @Test
  void aClusterLeavesAJobWithAClockOut() throws IOException {
    compiled
        .mvn("hadoop:run", "-Dhadoop.job=daily", "-Dhadoop.mode=minicluster")
        .expectRefusal("A <clock> can only fix the time in local mode", "daily/new-year");
  }

  @Test
  @Tag("slow")
  void theRecordsOfHBaseAreKeptWithAllThatTellsThemApart() throws IOException {
    Project hbase = Project.copyOf("hbase", "hbase-recorded");
    hbase.mvn("hadoop:record").expectSuccess();

    assertThat(hbase.read("src/test/hadoop/mutations/expected/part-r-00000"))
        .isEqualTo(
            """
        fig\t{"Put":"fig","cells":["f:n=\\\\x00\\\\x00\\\\x00\\\\x02"]}
        fig\t{"Put":"fig","cells":["f:n@5=n"],"_ttl":"%s\\\\x01"}
        fig\t{"Delete":"fig","cells":["one version of f:n="]}
        fig\t{"Delete":"fig","cells":["all versions of f:n="]}
        fig\t{"Delete":"fig","cells":[],"time":1000}
        """
                .formatted("\\\\x00".repeat(7)));
  }

  private static Map<String, String> expected(String id) throws IOException {
    return Trees.read(project.path("src/test/hadoop/" + id + "/expected"));
  }
}
