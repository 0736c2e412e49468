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
 * A class-data sharing (CDS) archive of the classes that a worker JVM loads. It makes the JVM start
 * faster.
 *
 * <p>Writing the archive takes more time than the archive saves in one build, and a fresh CI
 * machine only runs one build. So the first build only lists the classes, and a later build writes
 * the archive while its jobs run. As an exception, the first build writes the archive if it starts
 * many JVMs.
 */
final class ClassArchive implements Closeable {
  private static final Duration DUMP_LIMIT = Duration.ofMinutes(2);

  /**
   * If writing the archive fails and fewer bytes than this are free, the cause may be a full disk.
   * A later build then tries again.
   */
  private static final long ROOM_BYTES = 200 << 20;

  /**
   * A build writes the archive once it has started this many JVMs. By then, starting JVMs without
   * an archive has cost as much time as writing the archive takes.
   */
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

  /**
   * Creates an object that manages the archive in {@code folder}. The archive need not exist yet.
   *
   * @param classPath the leading entries of the worker's class path, which must all be jars
   */
  ClassArchive(WorkerSetup setup, Path folder, List<Path> classPath) {
    this.setup = setup;
    this.classPath = classPath;
    this.archive = folder.resolve("classes.jsa");
    this.listed = folder.resolve("classes.list");
    this.unsupported = folder.resolve("no-archive");
    this.drafts = folder.resolve("drafts-" + System.nanoTime());
  }

  /**
   * Returns the user's JVM arguments that must be the same when the archive is written and when it
   * is used.
   */
  static List<String> layoutArguments(WorkerSetup setup) {
    return setup.usersOptions().stream()
        .filter(argument -> argument.matches("-Xmx.*|-XX:[+-]Use\\w*(GC|Compressed|Compact)\\w*"))
        .toList();
  }

  /**
   * Returns the JVM arguments that make a worker use the archive or, if there is none yet, list the
   * classes that it loads.
   */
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
   * Returns the file that lists the classes for a worker to preload. It only exists after some
   * worker has listed its classes.
   */
  Path preloadList() {
    return listed.resolveSibling("preload.list");
  }

  /** Deletes an archive that a JVM has rejected as stale or damaged. */
  void discard() throws IOException {
    if (wanted()) {
      Files.deleteIfExists(archive);
    }
  }

  /** Saves the class list that a worker wrote, if any, for a later build to archive. */
  void keep(Path classList) throws IOException {
    if (Files.exists(classList) && Files.notExists(listed)) {
      // Drop the classes that have a "source:". They come from a job's own class loader, and change
      // with the project.
      List<String> lines = new ArrayList<>(Files.readAllLines(classList, ISO_8859_1));
      lines.removeIf(line -> line.contains(" source: "));
      write(preloadList(), preloadable(lines));
      write(listed, lines);
    }
  }

  /**
   * Returns the classes in a class list that a new JVM may load in advance. Classes of the project
   * and its libraries are excluded. Partwise takes a loaded class as proof that the job uses it, so
   * preloading them would mislead it.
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

  /** Returns whether to start writing the archive now. A build tries at most once. */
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
    // This makes the JVM map the archive as writable. JDK 17 crashes on a jsr instruction in a
    // read-only archive (JDK-8302795).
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

  /**
   * Waits until any archive that is being written is finished, so that no process outlives the
   * build.
   */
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
      // Leaving the temporary files is harmless: they are deleted later, along with this cache
      // entry.
    }
  }

  private boolean wanted() {
    // Use no archive if the user has configured class-data sharing. Also use none with an
    // agent, a debugger or Flight Recorder, because they change which classes are loaded.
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
