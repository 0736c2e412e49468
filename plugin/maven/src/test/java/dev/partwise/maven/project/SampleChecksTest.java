package dev.partwise.maven.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SampleChecksTest extends WithSampleProject {

  private static final String FOLDER = "src/test/hadoop/words/";

  @ParameterizedTest
  @CsvSource({
    "Expected/a, called expected.",
    "expect/a, called expected.",
    "excepted/a, called expected.",
    "expected-output/a, called expected.",
    "expected.txt, called expected.",
    "case/odd/input/a, called cases.",
    "Cases/odd/input/a, called cases.",
    "casses/odd/input/a, called cases.",
    "cases/odd/Input/a, called input.",
    "cases/odd.txt, cases/odd/input/odd.txt"
  })
  void aNameThatWouldBePassedOverIsRefused(String file, String advice) throws IOException {
    project.file(FOLDER + file);

    assertThat(project.refusal().replace(File.separatorChar, '/'))
        .contains("would be ignored", advice);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cases/README.md",
        "cases/.gitkeep",
        "notes.txt",
        "sales/a",
        "inputs/a",
        "expected.partwise-tmp/a",
        "output/a"
      })
  void theUsersOtherFilesAreLeftInPeace(String file) throws IOException {
    project.file(FOLDER + file);

    assertThat(project.ids()).containsExactly("words");
  }

  @Test
  void aFolderThatTheJobIsGivenMayHaveAnyName() throws IOException {
    project.file(FOLDER + "expectations/a");

    assertThat(words(args("{input}", "/project/" + FOLDER + "expectations")).ids())
        .containsExactly("words");
  }

  @ParameterizedTest
  @ValueSource(strings = {"input/link", "cases/link", "cases/odd/input"})
  void aLinkThatLeadsNowhereIsNamed(String link) throws IOException {
    Files.createDirectories(project.path(FOLDER + link).getParent());
    Files.createSymbolicLink(project.path(FOLDER + link), Path.of("gone"));

    assertThat(project.refusal()).endsWith("is a symbolic link to gone, which does not exist.");
  }
}
