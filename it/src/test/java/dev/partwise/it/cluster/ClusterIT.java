package dev.partwise.it.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Trees;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** {@code hadoop.mode=cluster}, against a cluster that outlives each build. */
@EnabledOnOs(OS.LINUX)
class ClusterIT {
  private static OwnCluster cluster;
  private static Project project;
  private static List<String> homeBefore;

  @BeforeAll
  static void start() throws Exception {
    project = Project.copyOf("cluster", "submits");
    project.mvn("compile").expectSuccess();
    cluster = OwnCluster.start("cluster-for-builds");
    homeBefore = cluster.home();
    assertThat(homeBefore).as("Another build's staging folder").hasSize(1);
  }

  @AfterEach
  void theUsersHomeIsAsItWas() throws Exception {
    assertThat(cluster.home()).isEqualTo(homeBefore);
  }

  @AfterAll
  static void stop() {
    if (cluster != null) {
      cluster.close();
    }
  }

  @Test
  @Tag("cluster")
  void aTasksExceptionIsShownAndTheNextJobGetsItsLibrary() throws Exception {
    Build build = verify("-Dhadoop.job=throws,library").expectFailure();
    build.job("throws").expectFailure("job-failed", "failed in map 0");
    assertThat(build.log())
        .contains(
            "java.lang.NumberFormatException: For input string: \"apple banana apple\"",
            "at com.acme.cluster.Throws$Parser.map(Throws.java:",
            "wrapped in java.lang.IllegalStateException: Bad record at 0");
    assertThat(cluster.finalStatus(build.log())).isEqualTo("FAILED");
    build.job("library").expectClean();
    assertThat(project.output("library"))
        .containsEntry("part-m-00000", "Hello, Ada!\nHello, Zoë!\n");
  }

  @Test
  @Tag("cluster")
  void anOutputThatCannotBeCopiedBackIsKeptInTheHomeOfWhoeverTheDriverLoggedIn() throws Exception {
    Build build = verify("-Dhadoop.job=logs-in", "-Dhadoop.output=pom.xml/below-a-file");

    String kept = "/user/etl/" + cluster.list("/user/etl").get(0) + "/output";
    build.expectRefusal("The output is kept in " + cluster.uri(kept));
    assertThat(cluster.read(kept + "/part-r-00000")).startsWith("apple\t3\n");
  }

  @Test
  @Tag("cluster")
  void aJobThatNamesAnotherJarLacksTheProjectsClasses() throws IOException {
    Build build = verify("-Dhadoop.job=wrong-jar").expectFailure();

    build.job("wrong-jar").expectFailure("job-failed", "ClassNotFoundException");
    assertThat(build.log()).contains("Call job.setJarByClass");
  }

  @Test
  @Tag("cluster")
  void controlCKillsTheApplication() throws Exception {
    try (WaitingBuild waiting =
        WaitingBuild.start(project, cluster.command(project, "hadoop:verify"))) {
      waiting.build().awaitThat(() -> waiting.build().log().contains("map 0%"));
      assertThat(cluster.trackingPage(waiting.build().log())).contains("MapReduce Application");
      assertThat(cluster.home()).hasSize(homeBefore.size() + 1);
      waiting.pressControlC();
      expectKilled(waiting);
    }
  }

  @Test
  @Tag("cluster")
  void aKilledMavenLeavesNothingRunningEither() throws Exception {
    try (WaitingBuild waiting =
        WaitingBuild.start(project, cluster.command(project, "hadoop:verify"))) {
      List<ProcessHandle> workers = waiting.build().children();
      waiting.build().maven().destroyForcibly();
      WaitingBuild.awaitEnd(workers);
      expectKilled(waiting);
    }
  }

  @Test
  @Tag("cluster")
  void aTimeoutKillsTheApplication() throws Exception {
    Build build = verify("-Dhadoop.job=waits,words", "-Dpatience=12").expectFailure();
    build.job("waits").expectFailure("timeout");
    assertThat(build.log()).contains("Killed application_");
    assertThat(cluster.finalStatus(build.log())).isEqualTo("KILLED");
    build.job("words").expectClean();
  }

  @Test
  @Tag("cluster")
  void anOutputThatExistsIsRefused() throws IOException {
    Build build = verify("-Dhadoop.job=words", "-Dhadoop.output=" + cluster.uri("/user"));
    expectRefusal(build, "hadoop.output already exists: " + cluster.uri("/user"));
  }

  @Test
  @Tag("cluster")
  void anInputThatDoesNotExistIsRefused() throws IOException {
    expectRefusal(
        verify("-Dhadoop.job=words", "-Dhadoop.input=hdfs:///absent/*.txt"),
        "hadoop.input does not exist: hdfs:///absent/*.txt");
  }

  @Test
  @Tag("cluster")
  void urisAreUsedInPlaceAndOnlyReadWhenACheckNeedsThem() throws Exception {
    verify("-Dhadoop.job=words", "-Dhadoop.output=hdfs:///data/counts").expectSuccess();
    assertThat(project.output("words"))
        .containsEntry("part-r-00000", cluster.read("/data/counts/part-r-00000"));

    Build build =
        verify(
            "-Dhadoop.job=library",
            "-Dhadoop.input=" + cluster.uri("/data/counts"),
            "-Dhadoop.output=" + cluster.uri("/data/greetings"),
            "-Dhadoop.verbose");
    assertThat(build.expectSuccess().job("library").text()).contains("part-m-00000");
    assertThat(project.path("target/hadoop/library/output")).doesNotExist();
    assertThat(cluster.read("/data/greetings/part-m-00000")).startsWith("Hello, apple\t3!\n");
    assertThat(cluster.list("/data")).containsExactly("counts", "greetings");
  }

  @Test
  @Tag("slow")
  void localFilesAreCopiedThereAndBack() throws IOException {
    project.write("names [1]/a.txt", "Ada\n");
    project.write("names [1]/b.csv", "Bea\n");
    verify("-Dhadoop.job=library", "-Dhadoop.input=names [1]/*.txt", "-Dhadoop.output=kept/here")
        .expectSuccess();
    assertThat(Trees.read(project.path("kept/here")))
        .isEqualTo(Map.of("part-m-00000", "Hello, Ada!\n"));
  }

  @Test
  @Tag("cluster")
  void aResourceManagerThatDoesNotAnswerIsNamed() throws IOException {
    try (Bystander silent = new Bystander()) {
      Build build = verify("-Dhadoop.job=other-yarn", "-Delsewhere=" + silent.address());
      expectRefusal(
          build, "No answer within 20 s from YARN's resource manager " + silent.address());
    }
  }

  private static void expectKilled(WaitingBuild waiting) throws Exception {
    String log = waiting.build().finish().expectFailure().log();
    await().atMost(Duration.ofSeconds(30)).until(() -> cluster.finalStatus(log).equals("KILLED"));
    WaitingBuild.awaitEnd(List.of(waiting.task()));
  }

  private static void expectRefusal(Build build, String message) {
    build.expectRefusal(message);
    assertThat(build.log()).doesNotContain("Submitted");
  }

  private static Build verify(String... options) throws IOException {
    ProcessBuilder command = cluster.command(project, "hadoop:verify");
    command.command().addAll(List.of(options));
    return project.run(command);
  }
}
