package dev.partwise.watch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Keeps one module's classes up with its sources. */
final class Compilation {
  /** A compiler takes a file of this age for stale, whatever the time of its source. */
  private static final FileTime LONG_AGO = FileTime.from(Instant.parse("1990-01-01T00:00:00Z"));

  private final WatchedModule module;
  private boolean mainIsStale = true;
  private boolean testsAreStale = true;
  private boolean testsAreDue = true;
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
    module.compile(tests);
    for (Path file : backdated) {
      // A resource whose copy is still right is not written again.
      if (Files.exists(file) && Files.getLastModifiedTime(file).equals(LONG_AGO)) {
        Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
      }
    }
    written =
        Stream.of(module.folders().classes(), module.folders().testClasses())
            .filter(Files::exists)
            .toList();
    mainIsStale = false;
    testsAreStale &= !tests;
    testsAreDue = false;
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
