package dev.partwise.maven.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.job.JobPlan;
import dev.partwise.protocol.files.Locations;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathChecksTest extends WithSampleProject {
  @ParameterizedTest
  @CsvSource({
    "data, data",
    "data/, data",
    "./data//1901.gz, data/1901.gz",
    "src/../data, data",
    "./data/19*, data/19*",
    "'data/190{1,2}.gz', 'data/190{1,2}.gz'",
    "d*/190[0-9].gz, d*/190[0-9].gz"
  })
  void anInputIsMadeAbsolute(String typed, String resolved) throws IOException {
    project.file("data/1901.gz");
    String absolute = project.path("") + File.separator + resolved.replace('/', File.separatorChar);

    assertThat(project.plan("hadoop.input=" + typed).input())
        .isEqualTo(new JobPlan.Input.Overridden(absolute, List.of()));
    assertThat(words("<input>" + typed + "</input>").plan().input())
        .isEqualTo(new JobPlan.Input.InPlace(absolute));
  }

  @Test
  void aFileUriAndATildeNameLocalFiles() throws IOException {
    Path file = project.file("my data/a.txt");

    assertThat(project.plan("hadoop.input=file://" + file).args()).startsWith(file.toString());
    assertThat(project.plan("hadoop.input=file:" + file).args()).startsWith(file.toString());
    assertThat(Locations.absolute("~/data", file))
        .isEqualTo(Path.of(System.getProperty("user.home"), "data").toString());
  }

  @ParameterizedTest
  @CsvSource({
    "nothing, does not exist",
    "src/*.csv, does not exist",
    "src/[a, neither a file nor a valid glob",
    "hdfs://127.0.0.1:1/data, is not on this machine"
  })
  void anInputThatCannotBeReadIsRefused(String input, String problem) {
    assertThat(project.refusal("hadoop.input=" + input))
        .startsWith("hadoop.input")
        .contains(problem);
    assertThat(words("<input>" + input + "</input>").refusal())
        .startsWith("The <input> of the job words")
        .contains(problem);
  }

  @ParameterizedTest
  @ValueSource(strings = {"target/hadoop/words/output", "target/hadoop/*/output/part-*", "link"})
  void anInputThatTheRunWouldRemoveIsRefused(String input) throws IOException {
    Files.createSymbolicLink(
        project.path("link"), project.file("target/hadoop/words/output/part-r-00000"));

    assertThat(project.refusal("hadoop.input=" + input)).contains("which this run replaces");
  }

  @Test
  void theLastOutputOfAnotherJobCanBeRead() throws IOException {
    project.file("target/hadoop/words-2/output/part-r-00000");

    assertThat(project.ids("hadoop.input=target/hadoop/words-2/output")).containsExactly("words");
  }

  @ParameterizedTest
  @CsvSource({
    "src, already exists",
    "., already exists",
    "dangling, already exists",
    "target/hadoop/kept, where later runs replace files",
    "build/hadoop/kept, where later runs replace files",
    "hdfs://127.0.0.1:1/out, is not on this machine"
  })
  void anOutputThatCouldCostDataIsRefused(String output, String problem) throws IOException {
    Files.createSymbolicLink(project.path("dangling"), project.path("gone"));
    Files.createSymbolicLink(project.path("build"), Files.createDirectory(project.path("target")));

    assertThat(project.refusal("hadoop.output=" + output))
        .startsWith("hadoop.output")
        .contains(problem);
  }

  @Test
  void aNewOutputIsHandedToTheDriver() throws IOException {
    assertThat(project.plan("hadoop.output=results/today/").args())
        .endsWith(project.path("results/today").toString());
  }
}
