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
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Checks that sharing JVMs and running reruns in parallel never changes a verdict. */
class RerunsIT {
  private static final String CONDITIONS = "value-order,environment,container";

  private static final Pattern PRINTED_JVM = Pattern.compile("in JVM \\d+");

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
            "libraries-second",
            "shows-its-jvm")) {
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
        compiled.mvn(
            "verify",
            "-Dhadoop.job=libraries-*",
            "-Dhadoop.jar=target/reruns-1.jar",
            "-DreuseForks=true",
            "-Dhadoop.verbose");

    build.expectSuccess();
    for (String job : List.of("libraries-first", "libraries-second")) {
      assertThat(project.read("target/hadoop/" + job + "/output/part-r-00000"))
          .startsWith("{\"found\":\"0 true\"}");
      assertThat(Table.of(build).where(job, "same")).containsExactly("packaged");
    }
    assertThat(PRINTED_JVM.matcher(build.log()).results().map(MatchResult::group).distinct())
        .as("one JVM for both jobs, and one for both runs from the jar")
        .hasSize(2);
  }

  @Test
  void outputThatChangesWithTheJvmIsUnrepeatableAlsoForAJobThatSharesOne() throws IOException {
    Jobs job = compiled.jobs("shows-its-jvm");

    job.record().job("shows-its-jvm").expectFailure("unrepeatable");
    job.rehearse("environment").job("shows-its-jvm").expectFailure("unrepeatable");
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
