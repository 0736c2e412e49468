package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Jobs;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Trees;
import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Checks that sharing JVMs and running reruns in parallel never changes a verdict. */
class RerunsIT {
  private static final String CONDITIONS = "value-order,environment,container";

  private static final String FROM_THE_JAR = "rehearsal/packaged/output/part-r-00000";

  private static Project project;
  @AutoClose private static CompiledProject compiled;

  @BeforeAll
  static void compile() throws IOException {
    project = Project.copyOf("reruns", "reruns-rehearsed");
    for (String job :
        List.of(
            "sound-notes",
            "sound-once-per-jvm",
            "sound-asks-first",
            "sound-names-its-file",
            "sets-a-property",
            "keeps-a-static",
            "holds-a-port",
            "writes-its-process",
            "libraries-first",
            "libraries-second")) {
      project.write("src/test/hadoop/" + job + "/input/words.txt", "fig lime\nfig\n");
    }
    compiled = new CompiledProject(project);
  }

  @BeforeEach
  void forgetProcesses() throws IOException {
    Folders.delete(project.path("logs"));
  }

  @Test
  void aSoundJobRerunsInOneJvmForEachCharsetAndNoneOutlivesTheBuild() throws IOException {
    expectVerdicts(compiled.jobs("sound-*,sets-*,writes-*").forkCount(2).reuseForks(true));
    compiled.close();

    assertThat(processesOf("notes")).hasSize(3);
    assertThat(processesOf("asks-first"))
        .hasSize(3)
        .doesNotContainAnyElementsOf(processesOf("notes"));
    assertThat(ProcessHandle.current().children()).isEmpty();
  }

  @Test
  @Tag("slow")
  void theVerdictsAreTheSameWithOneJvmAtATime() throws IOException {
    expectVerdicts(compiled.jobs("sound-*,sets-*,writes-*").forkCount(1).reuseForks(true));

    assertThat(processesOf("notes")).hasSize(3);
  }

  @Test
  @Tag("slow")
  void andWithANewJvmForEachRun() throws IOException {
    expectVerdicts(compiled.jobs("sound-*,sets-*,writes-*").reuseForks(false));

    assertThat(processesOf("notes")).hasSize(5);
  }

  @Test
  void whatThePlainRunLeavesInTheJdkHidesNoFault() throws IOException {
    compiled
        .jobs("keeps-a-static")
        .rehearse("isolation")
        .job("keeps-a-static [isolation]")
        .expectFailure("isolation", "nowhere");
  }

  @Test
  @Tag("slow")
  void aPortThatAnEarlierRerunStillHoldsFailsNoJob() throws IOException {
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }

    compiled
        .jobs("holds-a-port")
        .set("port", port)
        .forkCount(1)
        .rehearse(CONDITIONS)
        .job("holds-a-port")
        .expectClean();
  }

  @Test
  void aRecordingTakesItsSecondRunFromAnotherJvm() throws IOException {
    compiled
        .jobs("writes-its-process")
        .record()
        .job("writes-its-process")
        .expectFailure("unrepeatable");
  }

  @Test
  void jobsThatChangeALibrarysStaticStateShareAJvmAndEachStartsAfresh() throws IOException {
    Build build =
        compiled.mvn("verify", "-Dhadoop.job=libraries-*", "-Dhadoop.jar=target/reruns-1.jar");

    build.expectSuccess();
    String plain = project.read("target/hadoop/libraries-first/output/part-r-00000");
    String packaged = project.read("target/hadoop/libraries-first/" + FROM_THE_JAR);
    assertThat(List.of(plain, packaged))
        .doesNotHaveDuplicates()
        .allMatch(line -> line.startsWith("{\"found\":\"0 true in JVM "));
    assertThat(project.read("target/hadoop/libraries-second/output/part-r-00000")).isEqualTo(plain);
    assertThat(project.read("target/hadoop/libraries-second/" + FROM_THE_JAR)).isEqualTo(packaged);
  }

  @Test
  void outputThatChangesWithTheJvmIsUnrepeatableAlsoForAJobThatSharesOne() throws IOException {
    Jobs job = compiled.jobs("libraries-first");

    job.record().job("libraries-first").expectFailure("unrepeatable");
    job.rehearse("environment").job("libraries-first").expectFailure("unrepeatable");
  }

  private static void expectVerdicts(Jobs jobs) throws IOException {
    Build build = jobs.rehearse(CONDITIONS);

    for (String job : List.of("notes", "once-per-jvm", "asks-first", "names-its-file")) {
      build.job("sound-" + job).expectClean();
      assertThat(Table.of(build).where("sound-" + job, "same"))
          .contains("isolation", "environment", "container");
    }
    build.job("sets-a-property [container]").expectFailure("container", "system property shop");
    build.job("writes-its-process").expectFailure("unrepeatable");
  }

  private static List<String> processesOf(String way) throws IOException {
    return Trees.names(project.path("logs")).stream()
        .filter(name -> name.startsWith(way + "@"))
        .map(name -> name.replaceAll("\\D", ""))
        .toList();
  }
}
