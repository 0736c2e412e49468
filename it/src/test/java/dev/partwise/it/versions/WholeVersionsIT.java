package dev.partwise.it.versions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.JobReport;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/**
 * Checks that both compared versions are built from their sources. The project is in a subfolder of
 * its repository, has a submodule, and is compared from the job module's folder, as a git hook
 * would do.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class WholeVersionsIT {
  private static final String LISTS = "src/main/resources/lists";

  private static Project jobs;
  private static Project root;

  @BeforeAll
  static void commit() throws Exception {
    root = Project.empty("whole-versions");
    Project.empty("whole-versions/nested");
    Project.copyOf("common", "whole-versions/nested/common");
    Project siblings = Project.copyOf("siblings", "whole-versions/nested/siblings");
    root.write("nested/pom.xml", root.read("../pom.xml"));
    root.write(".gitignore", "*.log\n");
    jobs = siblings.module("jobs");
    jobs.write(LISTS + "/label.txt", "first\n");
    jobs.edit(
        "pom.xml",
        "<jobs>",
        "<jobs><label-login><mainClass>com.acme.siblings.Labels</mainClass><input>${words}</input>"
            + "<args><arg>{input}</arg><arg>{output}</arg><arg>text</arg><arg>oldSecret1</arg><arg>-Ddb.password=oldSecret1</arg></args></label-login>");
    new Repository(jobs.path(LISTS)).commit();
    // From its own folder, the module gets its sibling from the local repository.
    siblings.mvn("package", "-Drevision=1.2.3", "-pl", "shared").expectSuccess();
    Path installed =
        Files.createDirectories(
            Path.of(System.getProperty("it.repository"), "com/acme/shared/1.2.3"));
    Files.move(
        siblings.path("shared/target/shared-1.2.3.jar"),
        installed.resolve("shared-1.2.3.jar"),
        StandardCopyOption.REPLACE_EXISTING);
    Files.writeString(
        installed.resolve("shared-1.2.3.pom"),
        "<project><modelVersion>4.0.0</modelVersion><groupId>com.acme</groupId><artifactId>shared</artifactId><version>1.2.3</version></project>");
    new Repository(root.folder()).commit();
  }

  private static Build compare() throws IOException {
    ProcessBuilder command =
        jobs.command(
            "hadoop:compare", "-Dhadoop.job=label-*", "-Drevision=1.2.3", "-Dforeign=none");
    // With GIT_TRACE, git prints lines of its own beside each answer.
    command
        .environment()
        .putAll(Map.of("GIT_DIR", ".git", "GIT_INDEX_FILE", ".git/index", "GIT_TRACE", "1"));
    return jobs.run(command);
  }

  @Test
  @Order(1)
  void aCleanTreeComparesAsEqual() throws IOException {
    Build build = compare().expectSuccess();

    assertThat(build.jobs()).hasSize(9);
    build.jobs().values().forEach(JobReport::expectClean);
    assertThat(jobs.output("label-submodule")).containsEntry("label.txt", "first\n");
  }

  @Test
  @Order(2)
  void eachKindOfChangeShows() throws IOException {
    jobs.edit("pom.xml", "<arg>north</arg>", "<arg>second</arg>");
    jobs.write("pom.xml", jobs.read("pom.xml").replace("oldSecret1", "newSecret2"));
    jobs.edit("pom.xml", "<label>tea</label>", "<label>second</label>");
    jobs.edit("pom.xml", "<argLine>", "<argLine>-Drate=2 ");
    Files.delete(jobs.path("src/main/resources/label.txt"));
    jobs.write(LISTS + "/label.txt", "second\n");
    jobs.write("lookup.txt", "second\n");
    jobs.edit("../shared/src/main/java/org/example/shared/Shared.java", "first", "second");

    Build build = compare().expectFailure();

    for (String job : List.of("argument", "property", "submodule", "lookup", "list", "sibling")) {
      build.job("label-" + job).expectFailure("versions-differ", "second");
    }
    assertThat(build.log() + build.job("label-login").text())
        .contains("REDACTED")
        .doesNotContain("oldSecret1", "newSecret2");
    assertThat(jobs.path("target/classes/label.txt")).exists();
    build.job("label-resource").expectFailure("versions-differ", "+ 1  none");
    build.job("label-version").expectWarning("not-compared", "argLine");
  }

  @Test
  @Order(3)
  void whatCannotBeBuiltApartIsRefused() throws IOException {
    jobs.edit("pom.xml", "<build>", "<build><directory>" + jobs.path("target") + "</directory>");

    compare()
        .expectRefusal(
            "The working tree cannot be built by itself", jobs.path("target").toString());
  }
}
