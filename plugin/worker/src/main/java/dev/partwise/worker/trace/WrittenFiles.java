package dev.partwise.worker.trace;

import dev.partwise.worker.sandbox.standin.StandIns;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Tracks which file each of a task's record writers writes to, and how many records each file has
 * so far.
 */
public final class WrittenFiles {

  /** An output file, named by the path that it will have after the task is committed. */
  static final class Target {
    final String name;
    final long id;
    private final BooleanSupplier closed;
    long records;

    Target(Path path, long id, BooleanSupplier closed) {
      this.name = StandIns.current().nameOf(path);
      this.id = id;
      this.closed = closed;
    }
  }

  private final Deque<Target> unclaimed = new ArrayDeque<>();
  private final Map<Object, Optional<Target>> byWriter = new HashMap<>();

  private final FileIds ids;

  WrittenFiles(FileIds ids) {
    this.ids = ids;
  }

  public synchronized void opened(Path path, BooleanSupplier closed) {
    unclaimed.push(new Target(path, ids.written(path), closed));
  }

  /**
   * Assigns the most recently opened file to a writer. Call this when Hadoop has just created a
   * text record writer for that file.
   */
  synchronized void claim(Object writer) {
    byWriter.put(writer, Optional.ofNullable(unclaimed.poll()));
  }

  /**
   * Returns the file that a writer writes to. Returns empty if the writer has several files open,
   * because there is no way to tell which file it used.
   *
   * @param mayMoveOn whether the writer may have opened another file since its last record
   */
  synchronized Optional<Target> of(Object writer, boolean mayMoveOn) {
    Optional<Target> known = byWriter.getOrDefault(writer, Optional.empty());
    if (!byWriter.containsKey(writer)
        || (mayMoveOn
            && !unclaimed.isEmpty()
            && known.isPresent()
            && known.get().closed.getAsBoolean())) {
      known = Optional.ofNullable(unclaimed.poll());
    }
    if (mayMoveOn && !unclaimed.isEmpty() && byWriter.size() < 2) {
      known = Optional.empty();
    }
    byWriter.put(writer, known);
    return known;
  }
}
