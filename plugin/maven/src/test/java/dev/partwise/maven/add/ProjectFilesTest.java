package dev.partwise.maven.add;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectFilesTest {
  @TempDir private Path root;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "stop.txt                   | ${project.basedir}/stop.txt",
        "jobs/conf/a.txt            | ${project.basedir}/conf/a.txt",
        "conf/                      | ${project.basedir}/conf/",
        "-Dstop.txt=./stop.txt      | -Dstop.txt=${project.basedir}/stop.txt",
        "stop.txt#words,conf/a.txt  | ${project.basedir}/stop.txt#words,${project.basedir}/conf/a.txt",
        "conf                       | conf",
        "missing.txt                | missing.txt",
        "../outside.txt             | ../outside.txt",
        "{input}/stop.txt           | {input}/stop.txt",
        "/                          | /"
      })
  void onlyAFileOfTheModuleGetsTheModulesFolder(String typed, String declared) throws IOException {
    Path base = root.resolve("jobs");
    Files.createFile(Files.createDirectories(base.resolve("conf")).resolve("a.txt"));
    Files.createFile(base.resolve("stop.txt"));
    Files.createFile(root.resolve("outside.txt"));

    NewJob job =
        new ProjectFiles(base, root).locateIn(new NewJob("words", "A", List.of(typed), null));

    assertThat(job.args()).containsExactly(declared);
  }
}
