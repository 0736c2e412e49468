package dev.partwise.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.job.WorkerSetup;
import dev.partwise.protocol.WorkerClasses;
import dev.partwise.protocol.files.Folders;
import dev.partwise.run.classfile.ClassPathFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A class-data archive of what a worker loads. Writing it takes longer than it saves one build, and
 * a fresh CI machine has no second. So the first build only lists the classes, and a later one that
 * finds the list archives them beside its jobs. A first build that starts many JVMs does both.
 */
final class ClassArchive implements Closeable {
  private static final Duration DUMP_LIMIT = Duration.ofMinutes(2);

  /** With less room than this, a failure may be that of a full disk, and is worth another try. */
  private static final long ROOM_BYTES = 200 << 20;

  /** This many JVMs without the archive have lost as much time as writing it takes. */
  private static final int STARTS_WORTH_AN_ARCHIVE = 6;

  private final WorkerSetup setup;
  private final List<Path> classPath;
  private final Path archive;
  private final Path listed;
  private final Path unsupported;
  private final Path drafts;
  private @Nullable Child dump;
  private int startsWithout;
  private boolean begun;

  /** Takes the start of the worker's class path, which is all jars. */
  ClassArchive(WorkerSetup setup, Path folder, List<Path> classPath) {
    this.setup = setup;
    this.classPath = classPath;
    this.archive = folder.resolve("classes.jsa");
    this.listed = folder.resolve("classes.list");
    this.unsupported = folder.resolve("no-archive");
    this.drafts = folder.resolve("drafts-" + System.nanoTime());
  }

  /** Returns those of the user's arguments that a JVM must have in common with its archive. */
  static List<String> layoutArguments(WorkerSetup setup) {
    return setup.usersOptions().stream()
        .filter(argument -> argument.matches("-Xmx.*|-XX:[+-]Use\\w*(GC|Compressed|Compact)\\w*"))
        .toList();
  }

  /** Returns the arguments that make a worker use the archive, or else list its classes. */
  synchronized List<String> arguments(Path classList) throws IOException {
    if (dump != null && dump.status() >= 0) {
      close();
    }
    if (wanted() && Files.exists(archive)) {
      return List.of("-XX:SharedArchiveFile=" + archive, "-XX:+VerifySharedSpaces");
    }
    startsWithout++;
    if (isDue()) {
      begin();
    }
    return wanted() && Files.notExists(listed)
        ? List.of("-XX:DumpLoadedClassList=" + classList)
        : List.of();
  }

  /**
   * Returns the list of the classes that a worker may load ahead, which exists once one has listed
   * them.
   */
  Path preloadList() {
    return listed.resolveSibling("preload.list");
  }

  /** Removes an archive that a JVM has turned down as stale or damaged. */
  void discard() throws IOException {
    if (wanted()) {
      Files.deleteIfExists(archive);
    }
  }

  /** Keeps the classes that a worker has listed, if it has, for a later build. */
  void keep(Path classList) throws IOException {
    if (Files.exists(classList) && Files.notExists(listed)) {
      // Classes with a source come from a job's own loader, and change with the project.
      List<String> lines = new ArrayList<>(Files.readAllLines(classList, ISO_8859_1));
      lines.removeIf(line -> line.contains(" source: "));
      write(preloadList(), preloadable(lines));
      write(listed, lines);
    }
  }

  /**
   * Leaves out the classes of projects and libraries, since having loaded one says what a job uses.
   */
  private List<String> preloadable(List<String> lines) throws IOException {
    List<String> names = new ArrayList<>();
    try (ClassPathFiles hadoop = new ClassPathFiles(setup.classPath().hadoop())) {
      for (String line : lines) {
        String name = line.split(" ", 2)[0].replace('/', '.');
        if (name.startsWith("java.")
            || WorkerClasses.contains(name)
            || (name.startsWith("org.apache.hadoop.")
                && hadoop.holderOf(ClassPathFiles.fileOf(name)).isPresent())) {
          names.add(name);
        }
      }
    }
    return names;
  }

  private static void write(Path list, List<String> lines) throws IOException {
    Path draft =
        Files.write(Files.createTempFile(list.getParent(), "list", ".draft"), lines, ISO_8859_1);
    Files.move(draft, list, StandardCopyOption.ATOMIC_MOVE);
  }

  /** A build makes one attempt at most. */
  private boolean isDue() throws IOException {
    if (!wanted() || Files.notExists(listed) || begun) {
      return false;
    }
    return startsWithout > STARTS_WORTH_AN_ARCHIVE
        || !Files.getLastModifiedTime(listed).toInstant().isAfter(setup.buildStart());
  }

  private void begin() throws IOException {
    begun = true;
    List<String> arguments = new ArrayList<>(layoutArguments(setup));
    arguments.add("-Xshare:dump");
    // Has the archive mapped writable: JDK 17 crashes on a read-only jsr instruction (JDK-8302795).
    arguments.add("-XX:SharedBaseAddress=0");
    arguments.add("-XX:SharedClassListFile=" + listed);
    arguments.add(
        "-XX:SharedArchiveFile=" + Files.createDirectory(drafts).resolve(archive.getFileName()));
    arguments.addAll(List.of("-cp", JavaCommand.classPath(classPath)));
    dump =
        new Child(
            JavaCommand.of(setup.javaHome(), arguments, drafts.resolve("dump.log")),
            Duration.ZERO,
            this::removeDrafts);
  }

  /** Waits for the archive that is being written, so that no process outlives the build. */
  @Override
  public synchronized void close() throws IOException {
    Path draft = drafts.resolve(archive.getFileName());
    try (Child java = dump) {
      if (java == null) {
        return;
      }
      if (java.endsWithin(DUMP_LIMIT) && java.status() == 0 && Files.exists(draft)) {
        Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
      } else if (java.status() == 1 && drafts.toFile().getUsableSpace() > ROOM_BYTES) {
        Files.write(unsupported, new byte[0]);
      }
    } finally {
      dump = null;
      removeDrafts();
    }
  }

  private void removeDrafts() {
    try {
      Folders.delete(drafts);
    } catch (IOException e) {
      // They go when the cache's entry does.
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
            .anyMatch(setup::hasArgument);
    return !usersChoice && !setup.debug() && !Files.exists(unsupported);
  }
}
