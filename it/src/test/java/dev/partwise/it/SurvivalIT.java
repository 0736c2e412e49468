package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Processes;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.RunningBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Checks that a build never passes when a worker or Maven is killed or crashes, and that the next
 * build still works.
 */
@EnabledOnOs(OS.LINUX)
class SurvivalIT {
  private static Project project;

  @BeforeAll
  static void runOnce() throws IOException {
    project = Project.copyOf("survival", "mishaps");
    project.write("release", "");
    // This run leaves a passing report, which an interrupted build must remove.
    project.mvn("hadoop:run", "-Dhadoop.job=waits").expectSuccess();
  }

  @BeforeEach
  void forgetSignals() throws IOException {
    Files.deleteIfExists(project.path("pid"));
    Files.deleteIfExists(project.path("release"));
  }

  @ParameterizedTest
  @CsvSource({"INT, hadoop:record", "TERM, hadoop:verify", "KILL, hadoop:verify"})
  void aSignalToMavenLeavesNoWorkerBehind(String signal, String goal, @TempDir Path temp)
      throws Exception {
    ProcessBuilder command = project.command(goal, "-Dhadoop.job=waits");
    command.environment().merge("MAVEN_OPTS", " -Djava.io.tmpdir=" + temp, String::concat);
    // Reset SIGINT, because a process started in the background of a script inherits a setting to
    // ignore Ctrl-C.
    command.command().addAll(0, List.of("env", "--default-signal=INT"));
    try (RunningBuild build = project.start(command)) {
      awaitWorker(project, build);
      List<ProcessHandle> workers = build.children();
      send(signal, build.maven());
      if (signal.equals("INT")) {
        // Signal the workers too, because a terminal sends Ctrl-C to all of a build's processes.
        for (ProcessHandle worker : workers) {
          send(signal, worker);
        }
      }
      assertThat(build.finish().expectFailure().log()).doesNotContain("BUILD SUCCESS");
      await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> workers.stream().noneMatch(Processes::isRunning));
    }
    assertThat(temp).isDirectoryNotContaining("glob:**/partwise-*");
    assertThat(project.path("target/hadoop-reports/TEST-waits.xml")).doesNotExist();
    assertThat(project.path("target/hadoop-reports/index.html")).doesNotExist();
    theNextRunWorks();
  }

  @Test
  void aWorkerThatDiesFailsItsJobAndTheOthersStillRun() throws Exception {
    ProcessBuilder command =
        project.command(
            "hadoop:verify", "-Dhadoop.job=waits,halts,hoards,spawns,words", "-DargLine=-Xmx256m");
    try (RunningBuild running = project.start(command)) {
      awaitWorker(project, running).destroyForcibly();
      Build build = running.finish().expectFailure();
      build.job("waits").expectFailure("driver-failed", "status 137");
      build.job("halts").expectFailure("driver-failed", "status 0", "before it reported a result");
      build.job("hoards").expectFailure("job-failed", "OutOfMemoryError", "-Xmx");
      build.job("words").expectClean();
      long child = Long.parseLong(project.read("child").strip());
      await().until(() -> ProcessHandle.of(child).filter(Processes::isRunning).isEmpty());
    }
    theNextRunWorks();
  }

  @Test
  @Tag("slow")
  void aJobThatPrintsGigabytesDoesNotFillMavensMemory() throws IOException {
    ProcessBuilder command = project.command("hadoop:run", "-Dhadoop.job=floods");
    command.environment().merge("MAVEN_OPTS", " -Xmx128m", String::concat);
    try {
      Build build = project.run(command).expectSuccess();
      build.job("floods").expectClean();
      assertThat(build.log()).hasSizeLessThan(100_000);
    } finally {
      Files.deleteIfExists(project.path("target/hadoop/floods/job.log"));
    }
  }

  @Test
  void aFailedWriteFailsTheJobEvenIfTheTaskSwallowsIt() throws IOException {
    ProcessBuilder command = project.command("hadoop:run", "-Dhadoop.job=overflows,words");
    command.command().addAll(0, List.of("prlimit", "--fsize=" + (200 << 20)));
    Build build = project.run(command).expectFailure();
    Files.deleteIfExists(project.path("target/hadoop/overflows/output/big-m-00000.bin"));
    build.job("overflows").expectFailure("job-failed", "big-m-00000.bin", "File too large");
    build.job("words").expectClean();
  }

  @Test
  @Tag("slow")
  void twoBuildsAtOnceShowTheirProgressAndDoNotDisturbEachOther(@TempDir Path emptyCache)
      throws Exception {
    Project other = Project.copyOf("survival", "mishaps-next-door");
    String[] arguments = {
      "compile",
      "hadoop:verify",
      "-Dhadoop.job=waits,words",
      "-Dhadoop.cacheDirectory=" + emptyCache
    };
    try (RunningBuild first = project.start(project.command(arguments));
        RunningBuild second = other.start(other.command(arguments))) {
      awaitWorker(project, first);
      awaitWorker(other, second);
      first.awaitThat(() -> first.log().contains("waits  running"));
      project.write("release", "");
      first.finish().expectSuccess().job("waits").expectClean();
      other.write("release", "");
      second.finish().expectSuccess().job("waits").expectClean();
    }
  }

  /** Returns the build's own worker, once its mapper is waiting. */
  private static ProcessHandle awaitWorker(Project project, RunningBuild build) throws Exception {
    build.awaitThat(() -> Files.exists(project.path("pid")));
    long pid = Long.parseLong(project.read("pid"));
    return build.children().stream().filter(child -> child.pid() == pid).findFirst().orElseThrow();
  }

  private static void send(String signal, ProcessHandle process) throws Exception {
    new ProcessBuilder("sh", "-c", "kill -" + signal + " " + process.pid()).start().waitFor();
  }

  /**
   * Checks that the next build passes, which also shows that the earlier {@code expected/} is
   * intact.
   */
  private static void theNextRunWorks() throws IOException {
    project.write("release", "");
    // Delete the file first, because the job is not allowed to overwrite a file that it did not
    // create.
    Files.deleteIfExists(project.path("pid"));
    project.mvn("hadoop:verify", "-Dhadoop.job=waits").expectSuccess().job("waits").expectClean();
  }
}
