package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that drivers are stopped from reaching a loopback port and folders that this test has set
 * up.
 */
class GuardsIT {
  private static Targets targets;
  private static Project project;
  private static Build build;

  @BeforeAll
  static void run(@TempDir Path temporary) throws IOException {
    targets = new Targets(temporary);
    project = Project.copyOf("guards", "guarded");
    project.write("target/earlier/a.txt", "from an earlier build\n");
    try (CompiledProject compiled = new CompiledProject(project, targets.options())) {
      build = compiled.allJobs().run().expectFailure();
    }
  }

  @AfterEach
  void nothingWasReached() throws IOException {
    targets.expectUntouched();
  }

  @AfterAll
  static void close() throws IOException {
    targets.close();
  }

  static List<String> remoteJobs() {
    return List.of(
        "deletes-on-hdfs",
        "deletes-on-hdfs-without-defaults",
        "deletes-on-hdfs-by-file-context",
        "deletes-on-hdfs-and-catches",
        "deletes-on-webhdfs",
        "sets-default-fs");
  }

  static List<String> deletingJobs() {
    return List.of(
        "deletes-a-folder",
        "deletes-a-folder-without-defaults",
        "deletes-a-folder-by-file-context",
        "deletes-a-folder-and-catches",
        "deletes-its-input");
  }

  @ParameterizedTest
  @MethodSource("remoteJobs")
  void anotherFileSystemHasAStandIn(String job) {
    assertThat(build.job(job).failed()).as(build.job(job).text()).isFalse();
  }

  @Test
  void aFileSystemThatTheDriverConstructsIsRefused() {
    build
        .job("constructs-hdfs")
        .expectFailure("remote-path", "hdfs://" + targets.address(), "ConstructsHdfs.java:");
  }

  @Test
  void soHasAWindowsDrive() {
    build.job("reads-a-drive").expectWarning("hard-coded-path", "e:/site.txt stood for {input}");
    build
        .job("reads-a-backslash")
        .expectWarning("hard-coded-path", "e:/site.txt stood for {input}");
  }

  @ParameterizedTest
  @MethodSource("deletingJobs")
  void deletingWhatTheDriverDidNotMakeIsRefused(String job) {
    build.job(job).expectFailure("foreign-delete", "victim", "DeletesFirst.java:");
  }

  @Test
  void aDriverMayDeleteItsOutputAndWhatThePomAllows() {
    build.job("deletes-its-output").expectClean();
    build.job("deletes-as-allowed").expectClean();
    assertThat(targets.givenUp()).doesNotExist();
  }

  static List<String> overwritingJobs() {
    return Stream.of(
            "create",
            "rename",
            "copy",
            "copy-to-file",
            "link",
            "raw-append",
            "raw-truncate",
            "context-create",
            "context-rename")
        .map(way -> "overwrites-by-" + way)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("overwritingJobs")
  void writingOverWhatTheDriverDidNotMakeIsRefused(String job) {
    build.job(job).expectFailure("foreign-delete", "victim/a.txt", "Overwrites.java:");
  }

  @Test
  void soIsEveryWayThroughTheJdkAndTheLibrariesThatPassItOn() throws IOException {
    build
        .job("changes-by-the-jdk")
        .expectFailure("foreign-delete", "victim/a.txt", "ChangesByJdk.java:");
    assertThat(project.read("target/hadoop/changes-by-the-jdk/refused.txt")).isEqualTo("24 of 24");
  }

  @ParameterizedTest
  @ValueSource(strings = {"changes-its-own-by-the-jdk", "changes-target-by-the-jdk"})
  void whatTheRunMadeAndTargetAreFreeForTheJdk(String job) throws IOException {
    build.job(job).expectClean();
    assertThat(project.read("target/hadoop/" + job + "/refused.txt")).isEqualTo("0 of 24");
  }

  @Test
  void aDriverMayWriteOverWhatItMade() {
    build.job("overwrites-its-own").expectClean();
  }

  @Test
  void aDriverThatAsksForYarnRunsLocally() {
    build.job("asks-for-yarn").expectClean();
  }

  @Test
  void siteFilesDoNotTakeLocalModeToACluster() throws IOException {
    String site =
        """
        <configuration>
          <property><name>fs.defaultFS</name><value>hdfs://%1$s</value><final>true</final></property>
          <property><name>mapreduce.framework.name</name><value>yarn</value></property>
          <property><name>yarn.resourcemanager.address</name><value>%1$s</value></property>
        </configuration>
        """
            .formatted(targets.address());
    for (String name : List.of("core-site.xml", "mapred-site.xml", "yarn-site.xml")) {
      project.write("src/main/resources/" + name, site);
      project.write("conf/" + name, site);
    }
    ProcessBuilder command =
        targets.addTo(project.command("hadoop:run", "-Dhadoop.job=deletes-its-output"));
    command.environment().put("HADOOP_CONF_DIR", project.path("conf").toString());
    project.run(command).expectSuccess().job("deletes-its-output").expectClean();
  }
}
