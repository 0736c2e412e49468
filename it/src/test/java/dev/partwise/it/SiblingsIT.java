package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.zip.ZipEntry;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Checks that a sibling module counts as project code even when Maven supplies it as a jar, and
 * that the project cannot overwrite an outside file by going through a library.
 */
class SiblingsIT {
  private static final String LIBRARY =
      """
      import java.nio.file.*;
      public class Library {
        public static void save(String file) throws Exception {
          Files.writeString(Path.of(file), "report");
        }
        public static void index(java.io.File folder) throws Exception {
          Files.writeString(folder.toPath().resolve("fonts.cache"), "indexed");
        }
      }
      """;

  private static Project project;
  private static Build build;

  @BeforeAll
  static void verify() throws IOException {
    project = Project.copyOf("siblings", "siblings-verified");
    for (String name :
        List.of("sibling.txt", "jackson.txt", "avro.txt", "report.txt", "fonts.cache")) {
      project.write("foreign/" + name, "keep");
    }
    Path source = project.write("lib/Library.java", LIBRARY);
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
        .isZero();
    try (JarOutputStream jar =
        new JarOutputStream(Files.newOutputStream(project.path("lib/library.jar")))) {
      jar.putNextEntry(new ZipEntry("Library.class"));
      Files.copy(project.path("lib/Library.class"), jar);
    }
    project.edit(
        "jobs/pom.xml",
        "<dependencies>",
        "<dependencies><dependency><groupId>org.example</groupId><artifactId>library</artifactId><version>1</version>"
            + "<scope>system</scope><systemPath>"
            + project.path("lib/library.jar")
            + "</systemPath></dependency>");
    build =
        project.mvn(
            "verify",
            "-Dhadoop.job=changes-*,keeps-*,clock",
            "-Dforeign=" + project.path("foreign"));
  }

  @ParameterizedTest
  @CsvSource({
    "sibling, sibling.txt, Shared.java",
    "jackson, jackson.txt, Changes.java",
    "avro, avro.txt, Changes.java",
    "name, report.txt, Changes.java"
  })
  void whatTheProjectAsksForIsRefused(String way, String file, String frame) {
    assertThat(project.path("foreign/" + file)).hasContent("keep");
    assertThat(build.job("jobs:changes-by-" + way).text())
        .contains("[foreign-delete]", file, frame);
  }

  @Test
  void aLibraryKeepsItsOwnCacheEvenInAFolderThatItIsGiven() {
    build.job("jobs:keeps-a-cache").expectClean();
    assertThat(project.path("foreign/fonts.cache")).hasContent("indexed");
  }

  @Test
  void theClockStandsStillInTheOtherModule() {
    assertThat(build.job("jobs:clock").failed()).as(build.job("jobs:clock").text()).isFalse();
  }

  @Test
  void shrinkingKeepsTheBranchesOfTheOtherModule() throws IOException {
    project.mvn("package", "hadoop:shrink", "-Dhadoop.job=kinds/branches", "-Dforeign=none");

    assertThat(project.read("jobs/src/test/hadoop/kinds/cases/branches/input/words.txt"))
        .hasLineCount(2);
  }
}
