package dev.partwise.it.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.RunningBuild;
import dev.partwise.it.harness.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that a mini cluster stays in its own folder, stops with its build, and contacts nothing
 * else.
 */
@Tag("cluster")
@EnabledOnOs(OS.LINUX)
class MiniClusterIT {
  private static final String MINI = "-Dhadoop.mode=minicluster";

  @ParameterizedTest
  @ValueSource(strings = {"control-c", "maven-killed", "cluster-killed"})
  void noProcessOutlivesTheBuild(String end) throws Exception {
    Project project = Project.copyOf("cluster", "mini-" + end);
    try (WaitingBuild waiting = WaitingBuild.start(project, project.command("hadoop:run", MINI))) {
      RunningBuild build = waiting.build();
      List<ProcessHandle> processes = build.children();
      assertThat(processes).contains(waiting.task());
      switch (end) {
        case "control-c" -> waiting.pressControlC();
        case "maven-killed" -> build.maven().destroyForcibly();
        default ->
            build
                .maven()
                .children()
                .filter(child -> child.descendants().anyMatch(waiting.task()::equals))
                .forEach(ProcessHandle::destroyForcibly);
      }
      String log = build.finish().expectFailure().log();
      if (end.equals("cluster-killed")) {
        assertThat(log).contains("The mini cluster ended with status 137");
      }
      WaitingBuild.awaitEnd(processes);
    }
  }

  @Test
  void anOddPathWorksAndAJobReadsAnothersOutput(@TempDir Path temp) throws IOException {
    Project project = Project.copyOf("cluster", "mini (ü), $x & y");
    List<Path> neighbours = neighbours(project);
    ProcessBuilder command = project.command("hadoop:run", MINI, "-Dhadoop.job=greets-words");
    command.environment().merge("MAVEN_OPTS", " -Djava.io.tmpdir=" + temp, String::concat);
    Build build = project.run(command).expectSuccess();
    build.job("words").expectClean();
    build.job("greets-words").expectClean();
    assertThat(neighbours(project)).isEqualTo(neighbours);
    assertThat(temp).isEmptyDirectory();
  }

  @Test
  void itHasTheProvidedLibrariesAndItsOutputCanBeRecorded() throws IOException {
    Project project = Project.copyOf("cluster", "mini-provided");
    project.edit("pom.xml", "</dependency>", "<scope>provided</scope></dependency>");
    project.write("src/test/hadoop/library/input/names.txt", "Bea\n");
    project.mvn("hadoop:record", MINI, "-Dhadoop.job=library").expectSuccess();
    assertThat(project.read("src/test/hadoop/library/expected/part-m-00000"))
        .isEqualTo("Hello, Bea!\n");
  }

  @Test
  void aTaskThatEndsWithoutAnExceptionIsNamed() throws IOException {
    Project project = Project.copyOf("survival", "mini-halts");
    Build build =
        project.mvn(
            "hadoop:run",
            MINI,
            "-Dhadoop.job=halts",
            "-Dhadoop.property.mapreduce.map.maxattempts=1");
    build.expectFailure().job("halts").expectFailure("job-failed", "in map 0", "reported no error");
  }

  @Test
  void aJobCannotLeaveIt() throws IOException {
    Project project = Project.copyOf("cluster", "mini-fence");
    try (Bystander other = new Bystander()) {
      Build build =
          project.mvn(
              "hadoop:run",
              MINI,
              "-Dhadoop.job=sets-local-mode,other-*",
              "-Delsewhere=" + other.address());
      build
          .expectFailure()
          .job("sets-local-mode")
          .expectFailure("job-failed", "mapreduce.framework.name is local");
      build.job("other-hdfs").expectFailure("remote-path", "hdfs://" + other.address());
      build
          .job("other-yarn")
          .expectFailure("job-failed", "yarn.resourcemanager.address is " + other.address());
      assertThat(other.wasContacted()).isFalse();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void norDoContainersFollowTheProjectsSiteFile(boolean jobsJarFirst) throws IOException {
    Project project = Project.copyOf("cluster", "mini-site-" + jobsJarFirst);
    project.edit("pom.xml", "</library>", "<timeoutSeconds>${patience}</timeoutSeconds></library>");
    try (Bystander production = new Bystander()) {
      project.write(
          "src/main/resources/core-site.xml",
          "<configuration><property><name>fs.defaultFS</name><value>hdfs://"
              + production.address()
              + "</value></property></configuration>");
      Build build =
          project.mvn(
              "hadoop:run",
              MINI,
              "-Dhadoop.job=library",
              "-Dpatience=120",
              "-Dhadoop.property.mapreduce.job.user.classpath.first=" + jobsJarFirst);
      assertThat(production.wasContacted()).isFalse();
      build.expectSuccess().job("library").expectClean();
    }
  }

  @Test
  void localModeDoesNotDownloadIt(@TempDir Path repository) throws IOException {
    Path partwise = Path.of(System.getProperty("it.repository"), "dev/partwise");
    for (String file : Trees.names(partwise)) {
      Path copy = repository.resolve("dev/partwise").resolve(file);
      Files.createDirectories(copy.getParent());
      Files.copy(partwise.resolve(file), copy);
    }
    Project project = Project.copyOf("cluster", "stays-local");
    ProcessBuilder command = project.command("hadoop:run", "-Dhadoop.job=library");
    command
        .command()
        .replaceAll(
            word ->
                word.startsWith("-Dmaven.repo.local=") ? "-Dmaven.repo.local=" + repository : word);
    project.run(command).expectSuccess().job("library").expectClean();
    assertThat(repository.resolve("org/apache/hadoop/hadoop-client")).exists();
    assertThat(repository.resolve("org/apache/hadoop/hadoop-minicluster")).doesNotExist();
  }

  private static List<Path> neighbours(Project project) throws IOException {
    try (Stream<Path> entries = Files.list(project.folder().getParent())) {
      return entries.sorted().toList();
    }
  }
}
