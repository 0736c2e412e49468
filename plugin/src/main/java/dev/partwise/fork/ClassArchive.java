package dev.partwise.fork;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.model.Launch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A class-data archive of what a worker loads. A build that finds none, or one that the JVM turns
 * down, has its first worker list its classes, and archives them for the builds after it.
 */
final class ClassArchive {
  private static final Duration DUMP_LIMIT = Duration.ofMinutes(2);

  /** With less room than this, a failure may be that of a full disk, and is worth another try. */
  private static final long ROOM_BYTES = 200 << 20;

  private final Launch launch;
  private final List<Path> classPath;
  private final Path archive;
  private final Path unsupported;

  /** Takes the start of the worker's class path, which is all jars. */
  ClassArchive(Launch launch, Path folder, List<Path> classPath) {
    this.launch = launch;
    this.classPath = classPath;
    this.archive = folder.resolve("classes.jsa");
    this.unsupported = folder.resolve("no-archive");
  }

  /** Returns those of the user's arguments that a JVM must have in common with its archive. */
  static List<String> layoutArguments(Launch launch) {
    return launch.usersOptions().stream()
        .filter(argument -> argument.matches("-Xmx.*|-XX:[+-]Use\\w*(GC|Compressed|Compact)\\w*"))
        .toList();
  }

  /** Returns the arguments that make a worker use the archive, or else list its classes. */
  List<String> arguments(Path classList) {
    if (!wanted()) {
      return List.of();
    }
    return Files.exists(archive)
        ? List.of("-XX:SharedArchiveFile=" + archive, "-XX:+VerifySharedSpaces")
        : List.of("-XX:DumpLoadedClassList=" + classList);
  }

  /** Removes an archive that a JVM has turned down as stale or damaged. */
  void discard() throws IOException {
    if (wanted()) {
      Files.deleteIfExists(archive);
    }
  }

  /** Archives the classes that a worker has listed, if it has. */
  void dump(Path classList) throws IOException, InterruptedException {
    if (!Files.exists(classList) || Files.exists(archive)) {
      return;
    }
    // Classes with a source come from a job's own loader, and change with the project.
    List<String> lines = Files.readAllLines(classList, ISO_8859_1);
    Files.write(
        classList, lines.stream().filter(line -> !line.contains(" source: ")).toList(), ISO_8859_1);

    Path draft = archive.resolveSibling("classes-" + System.nanoTime() + ".draft");
    List<String> arguments = new ArrayList<>(layoutArguments(launch));
    arguments.add("-Xshare:dump");
    // Has the archive mapped writable: JDK 17 crashes on a read-only jsr instruction (JDK-8302795).
    arguments.add("-XX:SharedBaseAddress=0");
    arguments.add("-XX:SharedClassListFile=" + classList);
    arguments.add("-XX:SharedArchiveFile=" + draft);
    arguments.addAll(List.of("-cp", JavaCommand.classPath(classPath)));
    try (Child java =
        new Child(
            JavaCommand.of(launch.javaHome(), arguments, classList.resolveSibling("dump.log")))) {
      if (java.endsWithin(DUMP_LIMIT) && java.status() == 0 && Files.exists(draft)) {
        Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
      } else if (java.status() == 1
          && draft.toFile().getParentFile().getUsableSpace() > ROOM_BYTES) {
        Files.write(unsupported, new byte[0]);
      }
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private boolean wanted() {
    // Agents, debuggers and recorders change the classes that load, and the user may have an
    // archive already.
    boolean usersChoice =
        Stream.of(
                "-Xshare",
                "-XX:SharedArchiveFile",
                "-XX:AOT",
                "-javaagent",
                "-agent",
                "-XX:StartFlightRecording",
                "-XX:FlightRecorder")
            .anyMatch(launch::hasArgument);
    return !usersChoice && !launch.debug() && !Files.exists(unsupported);
  }
}
