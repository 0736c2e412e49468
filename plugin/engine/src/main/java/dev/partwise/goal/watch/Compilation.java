package dev.partwise.goal.watch;

import dev.partwise.job.SourceFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Recompiles one module when its sources change. */
final class Compilation {
  private static final String OWN_DATES = "hadoop-watch-dates.properties";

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

  /**
   * Marks all classes as stale after a change to the main sources. The tests are recompiled only
   * when a job needs them, because most jobs use no test class.
   */
  void mainChanged() {
    mainIsStale = true;
    testsAreStale = true;
  }

  void testsChanged() {
    testsAreStale = true;
    testsAreDue = true;
  }

  /**
   * Returns whether the compiled classes have been deleted, for example by {@code mvn clean} in
   * another terminal.
   */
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
    // Force a full recompilation by backdating the class files. Otherwise the compiler would
    // skip a changed source that is older than its class file, such as one that was saved
    // during the last compilation.
    List<Path> backdated = new ArrayList<>();
    if (compiledBefore && mainIsStale) {
      backdated.addAll(filesIn(module.folders().classes()));
    }
    if (compiledBefore && tests) {
      backdated.addAll(filesIn(module.folders().testClasses()));
    }
    try (BackdatedFiles files = new BackdatedFiles(module.layout().target().resolve(OWN_DATES))) {
      files.backdate(backdated);
      compiledBefore = true;
      startMillis = System.currentTimeMillis();
      module.compile(tests);
      endMillis = System.currentTimeMillis();
      checkHaveSources(backdated);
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

  /**
   * Throws if the compiler's output folder still has a file whose source was deleted, because the
   * jobs would go on using that file. Maven keeps the copy of a deleted resource, and some
   * compilers keep the class of a deleted source.
   */
  private void checkHaveSources(List<Path> backdated) throws IOException {
    Set<Path> copies = new HashSet<>();
    deletedSources.forEach(source -> copies.addAll(module.copiesLeftBy(source)));
    for (Path file : backdated) {
      if (BackdatedFiles.isUnwritten(file) && (copies.contains(file) || isOfDeletedSource(file))) {
        throw new IOException(
            module.layout().show(file)
                + " is left over from a deleted source file. Delete it or run mvn clean, and then save a file to rerun the jobs.");
      }
    }
  }

  private boolean isOfDeletedSource(Path file) {
    SourceFolders folders = module.folders();
    Path root = file.startsWith(folders.classes()) ? folders.classes() : folders.testClasses();
    String name = root.relativize(file).toString();
    Path source = Path.of(name.replaceFirst("\\.class$", ".java"));
    return name.endsWith(".class")
        && deletedSources.stream().anyMatch(each -> each.endsWith(source));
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
