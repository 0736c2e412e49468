package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Trees;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that {@code hadoop:record} stores only output that the next build will reproduce. */
class UnsteadyRecordIT {

  private static final Map<String, String> BEFORE = Map.of("part-r-00000", "kept\t1\n");

  private static Project project;
  private static Build build;

  @BeforeAll
  static void recordAll() throws IOException {
    project = Project.copyOf("snapshots", "unsteady");
    for (String job : List.of("reads-unclosed", "empty", "meant-empty", "time", "reads-masked")) {
      project.write("src/test/hadoop/odd-" + job + "/expected/part-r-00000", "kept\t1\n");
    }
    try (CompiledProject compiled = new CompiledProject(project, "-Punsteady")) {
      build = compiled.jobs("odd-*").record().expectFailure();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "odd-reads-unclosed, driver-failed, 'output of odd-unclosed, which failed'",
    "odd-empty, empty-output, <totalLines>0</totalLines>",
    "odd-time, unrepeatable, '+ 1  at '",
    "odd-reads-masked, unrepeatable, <mask>"
  })
  void aDoubtfulOutputLeavesTheOldOne(String job, String finding, String words) throws IOException {
    build.job(job).expectFailure(finding, words);
    assertThat(expected(job)).isEqualTo(BEFORE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"odd-masked", "odd-allowed", "odd-outside"})
  void aTimeIsRecordedWhereItIsMaskedOrNoSecondRunIsMade(String job) throws IOException {
    build.job(job).expectClean();
    assertThat(expected(job).get("part-r-00000")).startsWith("at ");
  }

  @Test
  void anOutputThatIsMeantToBeEmptyIsRecorded() throws IOException {
    assertThat(expected("odd-meant-empty")).containsExactly(entry("part-r-00000", ""));
  }

  private static Map<String, String> expected(String job) throws IOException {
    return Trees.read(project.path("src/test/hadoop/" + job + "/expected"));
  }
}
