package dev.partwise.junit.workers;

import dev.partwise.goal.ForkedJobRunner;
import dev.partwise.job.ClassPath;
import dev.partwise.job.JvmSettings;
import dev.partwise.job.Layout;
import dev.partwise.job.Libraries;
import dev.partwise.job.WorkerSetup;
import dev.partwise.job.config.ArgLine;
import dev.partwise.protocol.files.Folders;
import dev.partwise.report.ConsoleReport;
import dev.partwise.run.RunFolder;
import java.io.Closeable;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A folder and the worker JVMs that run jobs in it. One test at a time uses a slot. Tests that run
 * in parallel, in one JVM or in several, each take their own slot.
 */
final class WorkerSlot implements Closeable {
  private static final List<WorkerSlot> IDLE = new ArrayList<>();

  /**
   * The folders that this JVM has locked. Their lock files must not be opened again, because
   * closing any channel to a file releases the JVM's lock on it.
   */
  private static final Set<Path> CLAIMED = new HashSet<>();

  private static final Set<Path> EMPTIED = new HashSet<>();

  private final Path folder;
  private final FileChannel claim;
  private final ForkedJobRunner runner;

  private WorkerSlot(Path folder, FileChannel claim, ForkedJobRunner runner) {
    this.folder = folder;
    this.claim = claim;
    this.runner = runner;
  }

  /**
   * Reserves a folder and its worker JVMs for one test. No other test uses them until they are
   * {@linkplain #release released} or closed.
   */
  static synchronized WorkerSlot take(Layout layout, ClassPath classPath, boolean debug)
      throws IOException {
    for (WorkerSlot slot : IDLE) {
      if (!debug && slot.runner.classPath().equals(classPath)) {
        IDLE.remove(slot);
        return slot;
      }
    }
    for (int number = 1; ; number++) {
      Path folder = layout.target().resolve("hadoop-junit-" + number);
      FileChannel claim = CLAIMED.contains(folder) ? null : claim(folder);
      if (claim != null) {
        CLAIMED.add(folder);
        return new WorkerSlot(folder, claim, start(layout, folder, classPath, debug));
      }
    }
  }

  /** Stops the worker JVMs that no test is using. */
  static synchronized void closeIdle() throws IOException {
    while (!IDLE.isEmpty()) {
      IDLE.remove(0).close();
    }
  }

  Path folder() {
    return folder;
  }

  ForkedJobRunner runner() {
    return runner;
  }

  void release() {
    synchronized (WorkerSlot.class) {
      IDLE.add(this);
    }
  }

  @Override
  public void close() throws IOException {
    try (claim) {
      runner.close();
    } finally {
      synchronized (WorkerSlot.class) {
        CLAIMED.remove(folder);
      }
    }
  }

  /**
   * Locks a folder for this JVM's test runs, or returns null if another JVM has locked it. When
   * this JVM first locks the folder, it also deletes the files that an earlier JVM left there.
   */
  private static @Nullable FileChannel claim(Path folder) throws IOException {
    FileChannel claim =
        FileChannel.open(
            Files.createDirectories(folder).resolve(".claim"),
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE);
    if (claim.tryLock() == null) {
      claim.close();
      return null;
    }
    if (EMPTIED.add(folder)) {
      for (Path run : Folders.entries(folder)) {
        if (RunFolder.isOne(run)) {
          Folders.delete(run);
        }
      }
    }
    return claim;
  }

  private static ForkedJobRunner start(
      Layout layout, Path folder, ClassPath classPath, boolean debug) throws IOException {
    WorkerSetup setup =
        new WorkerSetup(
            Path.of(System.getProperty("java.home")),
            new ArgLine(layout.base()).split(inheritedOptions()),
            Map.of(),
            classPath,
            layout.base(),
            folder,
            Path.of(
                System.getProperty(
                    "hadoop.cacheDirectory", System.getProperty("user.home") + "/.cache")),
            Instant.ofEpochMilli(ManagementFactory.getRuntimeMXBean().getStartTime()),
            true,
            JvmSettings.forkCount(null, Runtime.getRuntime().availableProcessors()),
            debug,
            true,
            null);
    Libraries sources =
        new Libraries() {
          @Override
          public List<Path> sourceFolders() {
            return List.of(
                layout.base().resolve("src/test/java"), layout.base().resolve("src/main/java"));
          }
        };
    return new ForkedJobRunner(
        setup,
        new ConsoleReport(
            new StandardOutput(), new ConsoleReport.Style(true, false, true), layout.base()),
        false,
        sources);
  }

  /**
   * Returns the options of the test's JVM that the job's JVM needs too, such as {@code --add-opens}
   * and JaCoCo's agent. Debugger and IDE options are not passed on.
   */
  private static String inheritedOptions() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(
            option ->
                option.matches(
                    "--add-(opens|exports)=.*|-javaagent:[^=]*jacoco.*|-Xmx.*"
                        + "|-D(file\\.encoding|user\\.(timezone|language|country))=.*"))
        .map(option -> '"' + option + '"')
        .collect(Collectors.joining(" "));
  }
}
