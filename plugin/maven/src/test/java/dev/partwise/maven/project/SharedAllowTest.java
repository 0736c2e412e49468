package dev.partwise.maven.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedAllowTest extends WithSampleProject {
  private void allowForAll(String finding) {
    project.configuration(
        "<allow><finding>"
            + finding
            + "</finding></allow><jobs>"
            + SampleProject.job("words", "<allow><finding>splits</finding></allow>")
            + "</jobs>");
  }

  @Test
  void itAddsToEachJobsOwn() throws IOException {
    allowForAll("hard-coded-path");

    assertThat(project.plan().allowed()).containsOnly("hard-coded-path", "splits");
  }

  @ParameterizedTest
  @ValueSource(strings = {"foreign-delete", "remote-path"})
  void whatCanDoHarmStaysAChoiceOfEachJob(String finding) {
    allowForAll(finding);

    assertThat(project.refusal()).contains(finding, "in each job that needs it");
  }
}
