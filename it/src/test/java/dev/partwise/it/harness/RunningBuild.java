package dev.partwise.it.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** A Maven process. Closing it ends the process and all that it started. */
public final class RunningBuild implements AutoCloseable {
  /** Long enough for a first build that downloads its Hadoop. */
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private final Path folder;
  private final Path log;
  private final FileTime started;
  private final Process process;
  private final Set<ProcessHandle> children = new HashSet<>();

  RunningBuild(ProcessBuilder command, Path folder) throws IOException {
    this.folder = folder;
    log = Maven.newLog(folder, command.command());
    started = Files.getLastModifiedTime(log);
    process =
        command
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
            .start();
  }

  public ProcessHandle maven() {
    return process.toHandle();
  }

  /**
   * Returns Maven's descendant processes, and remembers them so that {@link #close} can stop them
   * even if Maven is killed.
   */
  public List<ProcessHandle> children() {
    List<ProcessHandle> now = process.descendants().toList();
    children.addAll(now);
    return now;
  }

  public void type(String keys) throws IOException {
    process.getOutputStream().write(keys.getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  public String log() throws IOException {
    return new String(Files.readAllBytes(log), UTF_8);
  }

  /** Waits for something to happen in mid-build, and fails if the build ends first. */
  public void awaitThat(Callable<Boolean> condition) throws Exception {
    await().atMost(PATIENCE).until(() -> !process.isAlive() || condition.call());
    assertThat(process.isAlive()).as("Maven is still running:%n%s", log()).isTrue();
  }

  public Build finish() throws IOException {
    int status =
        process.onExit().orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join().exitValue();
    // Skip the log's first line. It is the command, and a test must not mistake it for Maven's
    // output.
    String printed = log().substring(log().indexOf('\n') + 1);
    return Build.of(status == 0, printed, folder, started);
  }

  @Override
  public void close() {
    children();
    process.destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
  }
}
