package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Checks that each job gets its own settings, and is isolated from the other jobs of the same
 * build.
 */
class DeclaredJobsIT {
  private static Project project;
  private static Build build;

  @BeforeAll
  static void runAll() throws IOException {
    project = Project.copyOf("options", "declared-jobs");
    build =
        project.mvn("hadoop:run", "-Dhadoop.property.probe.flag=flag", "-DargLine=-Dprobe='a b'");
  }

  @Test
  void argumentsArriveAsWrittenWithPlaceholdersReplaced() throws IOException {
    assertThat(Probes.facts(project, "probe"))
        .containsEntry("arg2", "<a b, c>")
        .containsEntry("arg3", "<>")
        .containsEntry("arg4", "<190{1,2}.gz>")
        .containsEntry("arg5", "<output/above>")
        .containsEntry("place", "output/above");
  }

  @Test
  void theDriverWinsOverTheCommandLineTheJobAndThePlugin() throws IOException {
    assertThat(Probes.facts(project, "probe"))
        .containsEntry("all", "all")
        .containsEntry("both", "job")
        .containsEntry("flag", "flag")
        .containsEntry("code", "driver");
  }

  @Test
  void propertiesReachEveryNewConfigurationOfTheirJobOnly() throws IOException {
    assertThat(Probes.facts(project, "probe")).containsEntry("fresh", "job");
    assertThat(Probes.facts(project, "probe-plain"))
        .containsEntry("both", "all")
        .containsEntry("fresh", "null");
  }

  @Test
  void argLineAndEnvironmentVariablesReachTheJvm() throws IOException {
    assertThat(Probes.facts(project, "probe"))
        .containsEntry("system", "a b")
        .containsEntry("environment", "from the POM");
  }

  @Test
  void aJobReadsTheOutputOfAnEarlierOne() throws IOException {
    assertThat(project.output("words-again").get("part-r-00000")).startsWith("apple\t3\t1\n");
  }

  @Test
  void theInputStaysBesideTheOutputAndTheLog() {
    assertThat(project.path("target/hadoop/words").toFile().list())
        .contains("input", "output", "job.log");
  }

  @Test
  void aJobThatLeavesTracesHasAJvmOfItsOwnAndHarmlessOnesShareOne() throws IOException {
    Set<String> jvms = new HashSet<>();
    for (String job : List.of("traces-1", "traces-2", "traces-3")) {
      build.job(job).expectClean();
      jvms.add(Probes.facts(project, job).get("pid"));
    }

    assertThat(jvms).hasSize(3);
    assertThat(Probes.facts(project, "probe").get("pid"))
        .isEqualTo(Probes.facts(project, "probe-plain").get("pid"));
  }

  @Test
  void noJobSeesAThreadThatAnotherLeft() {
    build.job("traces-thread-1").expectClean();
    build.job("traces-thread-2").expectClean();
  }

  @Test
  void valuesOfSeveralSplitsComeInTheSameOrderWhateverElseRuns() throws IOException {
    Map<String, String> first = project.output("value-order-1");
    assertThat(first.get("part-r-00000")).hasLineCount(8);
    assertThat(project.output("value-order-2")).isEqualTo(first);

    Project elsewhere = Project.copyOf("options", "value-order");
    elsewhere.mvn("hadoop:run", "-Dhadoop.job=value-order-2").expectSuccess();
    assertThat(elsewhere.output("value-order-2")).isEqualTo(first);
  }
}
