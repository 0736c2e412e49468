package dev.partwise.it.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.partwise.it.harness.Processes;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.RunningBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A build of the job {@code waits}, whose mapper is running in a container. */
record WaitingBuild(RunningBuild build, ProcessHandle task) implements AutoCloseable {
  static WaitingBuild start(Project project, ProcessBuilder command) throws Exception {
    Files.deleteIfExists(project.path("pid"));
    command.command().add("-Dhadoop.job=waits");
    // Reset SIGINT, because a process started in the background of a script inherits a setting to
    // ignore Ctrl-C.
    command.command().addAll(0, List.of("env", "--default-signal=INT"));
    RunningBuild build = project.start(command);
    try {
      build.awaitThat(() -> Files.exists(project.path("pid")));
      return new WaitingBuild(
          build, ProcessHandle.of(Long.parseLong(project.read("pid"))).orElseThrow());
    } catch (Exception | AssertionError e) {
      build.close();
      throw e;
    }
  }

  /**
   * Sends SIGINT to Maven and the JVMs that it started, as a terminal would. YARN's containers are
   * in other sessions, and do not get the signal.
   */
  void pressControlC() throws IOException, InterruptedException {
    List<String> kill = new ArrayList<>(List.of("sh", "-c", "kill -INT \"$@\"", "kill"));
    Stream.concat(Stream.of(build.maven()), build.maven().children())
        .forEach(process -> kill.add(String.valueOf(process.pid())));
    assertThat(new ProcessBuilder(kill).start().waitFor()).isZero();
  }

  static void awaitEnd(List<ProcessHandle> processes) {
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> processes.stream().noneMatch(Processes::isRunning));
  }

  @Override
  public void close() {
    build.close();
  }
}
