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
 * Notices which files change, on a thread of its own. It looks at them again and again, since the
 * events of a file system come late on macOS, and not at all from a folder that a container mounts.
 */
final class Saves implements AutoCloseable {
  private static final Duration PAUSE = Duration.ofMillis(25);

  /** An editor's writes for one save lie closer together than this. */
  private static final Duration QUIET = Duration.ofMillis(60);

  /** The pauses are this many times as long as a look, so that a large tree costs no more. */
  private static final int PAUSE_FACTOR = 20;

  /** An editor's backups and drafts. In a job's input, Hadoop reads them like any other file. */
  private static final Pattern DRAFT =
      Pattern.compile("4913|.*~|#.*|.*___jb_\\w+___|.*\\.(java\\.tmp|crswap)");

  private final Consumer<Set<Path>> listener;
  private final Thread thread = new Thread(this::watch, "partwise-saves");
  private final Set<Path> places = new HashSet<>();
  private final Set<Path> data = new HashSet<>();
  private FileStates reported = FileStates.NONE;
  private FileStates seen = FileStates.NONE;
  private long seenSince;

  /** Takes who is to hear of the changes, once they have come to rest. */
  Saves(Consumer<Set<Path>> listener) {
    this.listener = listener;
    thread.setDaemon(true);
    thread.start();
  }

  /** Watches these files and folders too, from how they are now. */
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

  /** The same, for what a job reads, where a file counts even if it is named like a draft. */
  synchronized void addData(Collection<Path> more) throws IOException {
    add(more);
    data.addAll(more);
  }

  /** Returns the changes that have not come to rest yet. */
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
      // The watch is over.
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
