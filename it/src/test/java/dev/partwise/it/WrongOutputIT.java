package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Breaks four generated jobs with one change each, and checks that one build reports them all. */
class WrongOutputIT {
  private static Build build;

  @BeforeAll
  static void spoilAndVerify() throws IOException {
    Project project = Project.generated("wrong-output");
    project.write("src/test/hadoop/sites-by-domain/expected/org.txt", "example.org\n");
    Files.delete(project.path("src/test/hadoop/patents-by-country/expected/FR/part-m-00000"));
    String temperatures = "src/test/hadoop/max-temperature/expected/part-r-00001";
    project.write(temperatures, project.read(temperatures).replaceFirst("\t.*", "\t777"));
    project.edit(
        "src/main/java/com/acme/phones/PrefixPartitioner.java",
        "\"136\", \"137\"",
        "\"137\", \"136\"");
    build = project.mvn("compile", "hadoop:verify").expectFailure();
  }

  @Test
  void aMissingFileIsNamed() {
    build.job("sites-by-domain").expectFailure("output-differs", "missing: org.txt");
  }

  @Test
  void anExtraFileIsNamed() {
    build
        .job("patents-by-country")
        .expectFailure("output-differs", "not expected: FR/part-m-00000");
  }

  @Test
  void aChangedLineIsShownWithItsFile() {
    build.job("max-temperature").expectFailure("output-differs", "part-r-00001", "777");
  }

  @Test
  void aChangedPartitionerShowsWhichNumbersWentWhere() {
    assertThat(build.log())
        .containsPattern("moved from part-r-00000 to part-r-00001:\\R\\S+ +136\\d{8}")
        .containsPattern("moved from part-r-00001 to part-r-00000:\\R\\S+ +137\\d{8}")
        .contains("mvn hadoop:record -Dhadoop.job=phone-traffic");
  }

  @Test
  void theUntouchedJobStillPasses() {
    build.job("record-shapes").expectClean();
  }
}
