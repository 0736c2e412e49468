package dev.partwise.watch;

import dev.partwise.model.SourceFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Keeps one module's classes up with its sources. */
final class Compilation {
  /** A compiler takes a file of this age for stale, whatever the time of its source. */
  private static final FileTime LONG_AGO = FileTime.from(Instant.parse("1990-01-01T00:00:00Z"));

  private final WatchedModule module;
  private boolean mainIsStale = true;
  private boolean testsAreStale = true;
  private boolean testsAreDue = true;
  private final Set<Path> deletedSources = new HashSet<>();
  private long startMillis;
  private long endMillis;
  private boolean compiledBefore;
  private List<Path> written = List.of();

  Compilation(WatchedModule module) {
    this.module = module;
  }

  /** Most jobs use no class of the tests, so those wait until one does. */
  void mainChanged() {
    mainIsStale = true;
    testsAreStale = true;
  }

  void testsChanged() {
    testsAreStale = true;
    testsAreDue = true;
  }

  /** Whether another build has cleaned. */
  boolean isGone() {
    return written.stream().anyMatch(Files::notExists);
  }

  void noteIfDeleted(Path source) {
    if (Files.notExists(source)) {
      deletedSources.add(source);
    }
  }

  boolean wasRunningWhenWritten(Path file) {
    long written = file.toFile().lastModified();
    return written >= startMillis && written <= endMillis;
  }

  boolean testsAreStale() {
    return testsAreStale;
  }

  void update(boolean needsTests) throws IOException {
    boolean tests = testsAreStale && (testsAreDue || needsTests);
    if (!mainIsStale && !tests) {
      return;
    }
    // A source that was saved during the last compilation, or moved in, is older than its class.
    List<Path> backdated = new ArrayList<>();
    if (compiledBefore && mainIsStale) {
      backdated.addAll(filesIn(module.folders().classes()));
    }
    if (compiledBefore && tests) {
      backdated.addAll(filesIn(module.folders().testClasses()));
    }
    for (Path file : backdated) {
      Files.setLastModifiedTime(file, LONG_AGO);
    }
    compiledBefore = true;
    startMillis = System.currentTimeMillis();
    module.compile(tests);
    endMillis = System.currentTimeMillis();
    for (Path file : backdated) {
      if (Files.exists(file) && Files.getLastModifiedTime(file).equals(LONG_AGO)) {
        checkHasSource(file);
        // A resource whose copy is still right is not written again.
        Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
      }
    }
    deletedSources.clear();
    written =
        Stream.of(module.folders().classes(), module.folders().testClasses())
            .filter(Files::exists)
            .toList();
    mainIsStale = false;
    testsAreStale &= !tests;
    testsAreDue = false;
  }

  /** A compiler that keeps no list of its own files leaves those of a deleted source. */
  private void checkHasSource(Path file) throws IOException {
    SourceFolders folders = module.folders();
    Path root = file.startsWith(folders.classes()) ? folders.classes() : folders.testClasses();
    String name = root.relativize(file).toString();
    Path source = Path.of(name.replaceFirst("\\.class$", ".java"));
    if (name.endsWith(".class")
        && deletedSources.stream().anyMatch(each -> each.endsWith(source))) {
      throw new IOException(
          module.layout().show(file)
              + " has no source any more. Run mvn clean, and then save a file.");
    }
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> tree = Files.walk(folder)) {
      return tree.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)).toList();
    }
  }
}
