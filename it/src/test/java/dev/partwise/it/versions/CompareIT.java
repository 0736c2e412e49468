package dev.partwise.it.versions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Orders;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Repository;
import dev.partwise.it.harness.Trees;
import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compares one module of a multi-module build with earlier git revisions, with a jar and with a
 * folder.
 */
class CompareIT {
  private static final List<String> JOBS = ShrinkIT.ALL_JOBS;

  private static Project project;
  private static Repository repository;
  private static String planted;

  /** HEAD~2 does not compile, and HEAD~1 has no Partwise, no {@code OldApi} and another Hadoop. */
  @BeforeAll
  static void commit() throws Exception {
    Project root = Repository.withOrders("orders-compared");
    project = root.module("orders");
    repository = new Repository(root.folder());
    String pom = project.read("pom.xml");
    String oldApi = "src/main/java/com/acme/orders/OldApi.java";
    String driver = project.read(oldApi);
    project.write(oldApi, "broken");
    project.write(
        "pom.xml",
        pom.replaceFirst(
            "(?s)<build>.*</build>",
            "<properties><hadoopVersion>2.10.2</hadoopVersion></properties>"));
    repository.commit();
    Files.delete(project.path(oldApi));
    repository.commit();
    project.write(oldApi, driver);
    project.write("pom.xml", pom);
    for (String job : JOBS) {
      planted = new Orders(40, 1).write(project.path("src/test/hadoop/" + job + "/input"), "100");
      new Orders(40, 1).write(project.path("src/test/hadoop/" + job + "/cases/same/input"), "101");
    }
    repository.commit();
    project.mvn("package", "-Dhadoop.skip").expectSuccess();
    Files.copy(
        project.path("target/orders-1.jar"),
        Files.createDirectories(project.path("data")).resolve("release.jar"));
    project.edit(Orders.DISCOUNT, " > ", " >= ");
    // This option must not be passed on to the revision that uses another Hadoop version.
    root.write(".mvn/maven.config", "-DhadoopVersion=3.5.0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"HEAD", "data/release.jar"})
  void aChangeShowsOnlyWhereTheDataMeetsIt(String against) throws Exception {
    Map<String, Long> before = stamps();

    Build build = project.mvn("hadoop:compare", "-Dhadoop.against=" + against).expectFailure();

    for (String job : JOBS) {
      build
          .job(job)
          .expectFailure(
              "versions-differ",
              against.replace("data/", ""),
              "on Hadoop 3.",
              "0 only in this build, 0 only in the other output, 1 changed",
              "mvn hadoop:shrink -Dhadoop.job=" + job + "/differs",
              "-Dhadoop.against=" + against);
      build.job(job + "/same").expectClean();
    }
    assertThat(project.read("target/hadoop-reports/index.html")).contains("versions-differ");
    assertThat(stamps()).isEqualTo(before);
  }

  @Test
  void theOfferedCommandMakesACaseAndTheRevisionIsCompiledOnce() throws IOException {
    String[] command = {
      "hadoop:shrink",
      "-Dhadoop.job=old-join/differs",
      "-Dhadoop.input=src/test/hadoop/old-join/input",
      "-Dhadoop.against=HEAD"
    };
    project.mvn("hadoop:compare", "-Dhadoop.job=sum/same").expectSuccess();

    assertThat(project.mvn(command).expectSuccess().log()).doesNotContain("Compiling HEAD");
    assertThat(project.read("src/test/hadoop/old-join/cases/differs/input/orders.csv"))
        .isEqualTo(Orders.HEADER + planted);
    Folders.delete(project.path("src/test/hadoop/old-join/cases/differs"));
  }

  @Test
  @Tag("slow")
  void aRevisionHasItsOwnHadoopAndMayLackTheDriver() throws IOException {
    Build build =
        project
            .mvn("hadoop:compare", "-Dhadoop.against=HEAD~1", "-Dhadoop.job=sum/same,old-sum/same")
            .expectFailure();

    build.job("sum/same").expectClean();
    assertThat(build.log()).containsPattern("matches that of HEAD~1 \\(\\w+\\) on Hadoop 2.10.2");
    build
        .job("old-sum/same")
        .expectFailure("not-compared", "lacks the driver com.acme.orders.OldApi");
  }

  @Test
  void aRevisionThatCannotBeHadIsRefused() throws IOException {
    project
        .mvn("hadoop:compare", "-Dhadoop.against=nowhere")
        .expectRefusal("git knows no revision nowhere");
    project
        .mvn("hadoop:compare", "-Dhadoop.against=HEAD~2")
        .expectRefusal("does not compile", "OldApi.java");
  }

  @Test
  @Tag("slow")
  @EnabledOnOs(OS.LINUX)
  void aMissingGitIsNamed(@TempDir Path programs) throws IOException {
    // The mvn script itself needs these programs on the PATH.
    for (String name : List.of("uname", "ls", "expr", "dirname", "tr")) {
      Files.createSymbolicLink(programs.resolve(name), Path.of("/usr/bin", name));
    }
    ProcessBuilder command = project.command("hadoop:compare");
    command.environment().put("PATH", programs.toString());
    command.environment().put("JAVA_HOME", System.getProperty("java.home"));

    project.run(command).expectRefusal("git, which is not on the PATH");
  }

  /** Returns the modification time of each file in the working tree and in the git repository. */
  private static Map<String, Long> stamps() throws IOException {
    return Trees.names(repository.folder()).stream()
        .filter(name -> !name.contains("target/") && !name.endsWith(".log"))
        .collect(
            Collectors.toMap(
                name -> name, name -> repository.folder().resolve(name).toFile().lastModified()));
  }
}
