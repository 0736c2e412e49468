package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks that bugs which pass a local run fail a rehearsal, and that the corrected jobs pass both.
 */
class ClusterFaultsIT {
  private static Project project;
  private static Build faulty;
  private static Build twins;

  @BeforeAll
  static void rehearseBoth() throws IOException {
    project = Project.copyOf("rehearse", "rehearse-faults");
    faulty =
        project
            .mvn("verify", "hadoop:rehearse", "-Dhadoop.job=" + FaultyDriver.SELECTION)
            .expectFailure();
    try (CompiledProject compiled =
        new CompiledProject(Project.copyOf("rehearse", "rehearse-twins"))) {
      twins = compiled.jobs(FaultyDriver.SELECTION).twins().rehearse();
    }
  }

  @Test
  void verifyPassesWhatTheRehearsalFails() {
    assertThat(faulty.log())
        .containsSubsequence(":verify", "19 jobs: 19 passed", ":rehearse", "19 failed");
  }

  @ParameterizedTest
  @MethodSource("dev.partwise.it.rehearse.FaultyDriver#all")
  void aFaultShowsUnderItsCondition(FaultyDriver driver) {
    String condition = driver.condition();

    faulty
        .job(driver.id() + " [" + condition + "]")
        .expectFailure(condition, driver.evidence(), "-Dhadoop.conditions=" + condition);
    assertThat(Table.of(faulty).where(driver.id(), "DIFFERS"))
        .contains(condition)
        .containsOnly(
            Stream.concat(Stream.of(condition), Stream.of(driver.alsoDiffers()))
                .toArray(String[]::new));
    for (String other : driver.alsoDiffers()) {
      faulty
          .job(driver.id() + " [" + other + "]")
          .expectFailure(other, "for the same reason as under [" + condition + "]");
    }
  }

  @ParameterizedTest
  @MethodSource("dev.partwise.it.rehearse.FaultyDriver#all")
  void itsTwinPasses(FaultyDriver driver) {
    twins.job(driver.id()).expectClean();
    // The corrected versions of these jobs rule the condition out, by using unsplittable files, no
    // combiner, or one reducer.
    boolean ruledOut =
        List.of("splits-state", "combiner-old-api", "reducers-winner").contains(driver.id());
    assertThat(Table.of(twins).where(driver.id(), ruledOut ? "not applicable" : "same"))
        .contains(driver.condition());
  }

  @Test
  void noConditionIsBlamedForAJobThatDiffersFromItself() {
    faulty.job("unrepeatable-ids").expectFailure("unrepeatable", "- 1  bath→", "+ 1  bath→");
    assertThat(Table.of(faulty).where("unrepeatable-ids", "not tried")).hasSize(12);
    twins.expectSuccess().job("unrepeatable-ids").expectClean();
  }

  @Test
  void onlyARunThatDiffersIsKept() {
    Path runs = project.path("target/hadoop/splits-header/rehearsal");

    assertThat(runs.toFile().list()).containsExactly("splits");
    assertThat(runs.resolve("splits/output/part-r-00000")).isNotEmptyFile();
  }

  @Test
  void theReportsHoldTheTable() throws IOException {
    assertThat(project.read("target/hadoop-reports/TEST-splits-header@rehearse-default-cli.xml"))
        .contains("tests=\"13\"", "skipped=\"1\"", "not applicable: the job has no combiner");
    assertThat(project.read("target/hadoop-reports/TEST-splits-header.xml"))
        .contains("tests=\"1\"");
    String text =
        project.read("target/hadoop-reports/index.html").replaceAll("(<[^>]*>|\\s)+", " ");
    assertThat(text)
        .contains(
            "isolation splits value-order combiner reducers retries fresh-objects environment packaged hdfs container together")
        .containsPattern("splits-header .{0,60}✓ ✗ ✓ – ✓ ✓ ✓ ✓ ✓")
        .contains("bath→360", "To repeat it: mvn hadoop:rehearse");
  }
}
