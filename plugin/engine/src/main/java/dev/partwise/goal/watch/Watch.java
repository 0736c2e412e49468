package dev.partwise.goal.watch;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.ConfigurationException;
import dev.partwise.job.SourceFolders;
import dev.partwise.protocol.wording.Words;
import dev.partwise.report.ConsoleReport;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Compiles a build's modules and runs their jobs, and repeats this after each save. Implements
 * {@code hadoop:watch}.
 */
public final class Watch {
  private static final int FILES_SHOWN = 3;
  private static final int MOST_ROUNDS_OF_OWN_DOING = 5;

  private record Module(WatchedModule build, Compilation compilation, WatchedJobs jobs) {}

  private final List<Module> modules = new ArrayList<>();
  private final ConsoleReport console;
  private final @Nullable Reader keyboard;
  private final Requests requests = new Requests();
  private final Set<Path> changedPoms = new TreeSet<>();
  private int roundsOfOwnDoing;
  private boolean hasPlanned;
  private boolean isStuck;

  /**
   * Prepares to watch the modules of a build.
   *
   * @param modules the modules in build order
   * @param keyboard the user's input, or null if there is no terminal
   */
  public Watch(List<WatchedModule> modules, ConsoleReport console, @Nullable Reader keyboard) {
    for (WatchedModule module : modules) {
      this.modules.add(
          new Module(module, new Compilation(module), new WatchedJobs(module, console)));
    }
    this.console = console;
    this.keyboard = keyboard;
  }

  /**
   * Watches until the user types {@code q}. Returns a failure message unless all jobs had passed by
   * then.
   */
  public Optional<String> run() throws IOException, InterruptedException {
    if (keyboard != null) {
      requests.listenTo(keyboard);
    }
    try (Saves saves = new Saves(requests::saved)) {
      round(saves);
      for (Requests.Request request = next(); ; request = next()) {
        outdate(request.changed(), request.everything());
        if (request.quit()) {
          outdate(saves.unreported(), false);
          return notPassed();
        }
        announce(request.changed());
        if (isOwnDoing(request.changed())) {
          fail(
              "Every compilation changes these files, which would rerun the jobs forever. Make the plugin that generates them write to target/ instead.");
          invite();
        } else {
          round(saves);
        }
      }
    } finally {
      for (Module module : modules) {
        module.jobs().close();
      }
    }
  }

  private Requests.Request next() throws InterruptedException {
    // The compiler leaves a lot of garbage. Without an explicit collection, the heap would grow to
    // gigabytes.
    System.gc();
    return requests.await();
  }

  /**
   * Returns whether the compilation itself has changed watched files several times in a row, and so
   * kept triggering itself. Without this check, a code generator that writes a timestamp into a
   * source file would cause an endless loop.
   */
  private boolean isOwnDoing(Set<Path> changed) {
    boolean written =
        !changed.isEmpty()
            && changed.stream()
                .allMatch(
                    file ->
                        modules.stream()
                            .anyMatch(module -> module.compilation().wasRunningWhenWritten(file)));
    roundsOfOwnDoing = written ? roundsOfOwnDoing + 1 : 0;
    return roundsOfOwnDoing >= MOST_ROUNDS_OF_OWN_DOING;
  }

  private void round(Saves saves) throws IOException {
    try {
      if (!update(saves) && !isStuck && changedPoms.isEmpty()) {
        console.line("No job is affected by this change.");
      }
      isStuck = false;
    } catch (Superseded e) {
      if (!requests.any()) {
        round(saves);
      }
      return;
    } catch (ConfigurationException e) {
      // A configuration error before the jobs have first run ends hadoop:watch. Fixing the POM
      // or the command line requires a restart anyway.
      if (!hasPlanned) {
        throw e;
      }
      fail(requireNonNullElse(e.getMessage(), e.toString()));
    } catch (IOException | UncheckedIOException e) {
      fail(requireNonNullElse(e.getMessage(), e.toString()));
    }
    invite();
  }

  private void invite() {
    for (Path pom : changedPoms) {
      console.warning(show(pom) + " has changed. Restart hadoop:watch for that to take effect.");
    }
    console.line(
        keyboard == null
            ? "Watching for changes. Ctrl-C stops."
            : "Watching for changes. Press Enter to rerun the jobs, or q and Enter to stop.");
  }

  /** Recompiles what has changed and reruns the affected jobs. Returns whether any job ran. */
  private boolean update(Saves saves) throws IOException {
    for (Module module : modules) {
      saves.add(module.build().poms());
      saves.add(module.build().folders().main());
      saves.add(module.build().folders().tests());
    }
    for (Module module : modules) {
      requests.checkNone();
      // Test classes are normally compiled only if one of this module's jobs uses them. Always
      // compile them if another module depends on them, because it is not known whether that
      // module's jobs use them.
      module.compilation().update(module.jobs().usesTestClasses() || module.build().lendsTests());
    }
    boolean ran = false;
    for (Module module : modules) {
      ran |= module.jobs().update(saves, requests, module.compilation());
    }
    hasPlanned = true;
    return ran;
  }

  private void announce(Set<Path> changed) {
    List<String> shown = changed.stream().limit(FILES_SHOWN).map(this::show).toList();
    int more = changed.size() - shown.size();
    String rest = more > 0 ? " and " + Words.count(more, "more file") : "";
    console.line("");
    console.line(
        shown.isEmpty() ? "Running again." : "Changed: " + String.join(", ", shown) + rest);
  }

  private void outdate(Set<Path> changed, boolean everything) {
    for (Module module : modules) {
      if (everything || module.compilation().isGone()) {
        module.compilation().testsChanged();
        mainChanged(module, false);
      }
      changed.forEach(file -> changed(module, file));
    }
  }

  private void changed(Module module, Path file) {
    SourceFolders folders = module.build().folders();
    module.jobs().outdateReadersOf(file);
    if (module.build().poms().contains(file)) {
      changedPoms.add(file);
    } else if (module.jobs().isLibrary(file)) {
      module.compilation().testsChanged();
      mainChanged(module, true);
    } else if (!file.startsWith(module.build().layout().samples(""))) {
      module.compilation().noteIfDeleted(file);
      boolean isResource = isIn(folders.resources(), file);
      if (isIn(folders.tests(), file)) {
        module.compilation().testsChanged();
        outdateWithDownstream(module, isResource);
      } else if (isIn(folders.main(), file)) {
        mainChanged(module, isResource);
      }
    }
  }

  private void mainChanged(Module module, boolean readOnce) {
    module.compilation().mainChanged();
    outdateWithDownstream(module, readOnce);
  }

  private void outdateWithDownstream(Module module, boolean readOnce) {
    module.jobs().outdateAll(readOnce);
    for (Module other : modules) {
      if (other.build().upstream().contains(module.build().id())) {
        other.compilation().mainChanged();
        other.jobs().outdateAll(readOnce);
      }
    }
  }

  private void fail(String message) {
    isStuck = true;
    console.error(message);
  }

  private Optional<String> notPassed() {
    List<String> jobs =
        modules.stream().flatMap(module -> module.jobs().notPassed().stream()).toList();
    if (isStuck || !hasPlanned) {
      return Optional.of("hadoop:watch was stopped before the jobs had been checked.");
    }
    return jobs.isEmpty()
        ? Optional.empty()
        : Optional.of("Hadoop jobs have not passed: " + String.join(", ", jobs));
  }

  private String show(Path file) {
    return console.relative(file.toString());
  }

  private static boolean isIn(List<Path> folders, Path file) {
    return folders.stream().anyMatch(file::startsWith);
  }
}
