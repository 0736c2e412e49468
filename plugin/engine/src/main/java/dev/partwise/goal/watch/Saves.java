package dev.partwise.goal.watch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Detects changed files on a background thread. It polls, because file system events arrive late on
 * macOS, and never arrive for a folder that is mounted into a container.
 */
final class Saves implements AutoCloseable {
  private static final Duration PAUSE = Duration.ofMillis(25);

  /**
   * How long the files must stay unchanged before a change is reported. An editor may write several
   * times for one save.
   */
  private static final Duration QUIET = Duration.ofMillis(60);

  /**
   * The pause between scans is at least this many times the duration of a scan, which limits the
   * CPU use on a large tree.
   */
  private static final int PAUSE_FACTOR = 20;

  /**
   * Matches editors' backup and temporary files. They are ignored except in a job's input, where
   * Hadoop reads them like any other file.
   */
  private static final Pattern DRAFT =
      Pattern.compile("4913|.*~|#.*|.*___jb_\\w+___|.*\\.(java\\.tmp|crswap)");

  private final Consumer<Set<Path>> listener;
  private final Thread thread = new Thread(this::watch, "partwise-saves");
  private final Set<Path> places = new HashSet<>();
  private final Set<Path> data = new HashSet<>();
  private FileStates reported = FileStates.NONE;
  private FileStates seen = FileStates.NONE;
  private long seenSince;

  /**
   * Starts the polling thread.
   *
   * @param listener is called with the changed files once they have stopped changing
   */
  Saves(Consumer<Set<Path>> listener) {
    this.listener = listener;
    thread.setDaemon(true);
    thread.start();
  }

  /** Adds files and folders to watch. Only changes from now on are reported. */
  synchronized void add(Collection<Path> more) throws IOException {
    for (Path place : more) {
      if (places.stream().noneMatch(place::startsWith)) {
        Map<Path, FileStates.State> all =
            new HashMap<>(FileStates.NONE.next(List.of(place)).files());
        all.putAll(reported.files());
        reported = new FileStates(all);
        places.removeIf(inside -> inside.startsWith(place));
        places.add(place);
      }
    }
  }

  /**
   * Adds a job's input files and folders to watch. Unlike with {@link #add}, editors' backup files
   * count as changes here, because Hadoop reads them as input.
   */
  synchronized void addData(Collection<Path> more) throws IOException {
    add(more);
    data.addAll(more);
  }

  /** Returns the changed files that have not been reported to the listener yet. */
  synchronized Set<Path> unreported() throws IOException {
    return changesIn(seen.next(places));
  }

  @Override
  public void close() {
    thread.interrupt();
  }

  private void watch() {
    try {
      while (true) {
        long start = System.nanoTime();
        look();
        TimeUnit.NANOSECONDS.sleep(
            Math.max(PAUSE.toNanos(), PAUSE_FACTOR * (System.nanoTime() - start)));
      }
    } catch (InterruptedException e) {
      // close() has interrupted this thread to stop it, so the thread just ends.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Set<Path> changesIn(FileStates now) {
    Set<Path> changed = now.changedSince(reported);
    changed.removeIf(
        file ->
            DRAFT.matcher(file.getFileName().toString()).matches()
                && data.stream().noneMatch(file::startsWith));
    return changed;
  }

  private synchronized void look() throws IOException {
    FileStates now = seen.next(places);
    if (!now.equals(seen)) {
      seen = now;
      seenSince = System.nanoTime();
    } else if (System.nanoTime() - seenSince >= QUIET.toNanos()) {
      Set<Path> changed = changesIn(now);
      reported = now;
      if (!changed.isEmpty()) {
        listener.accept(changed);
      }
    }
  }
}
