package dev.partwise.worker.trace;

import dev.partwise.worker.sandbox.standin.StandIns;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Knows which of a task's files each writer has, and how far that file has come. */
public final class WrittenFiles {

  /** A file, by the place that it has after its commit. */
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

  /** Takes a writer of Hadoop's that has just been given the latest file. */
  synchronized void claim(Object writer) {
    byWriter.put(writer, Optional.ofNullable(unclaimed.poll()));
  }

  /**
   * Returns nothing for a writer that has several files open, since it does not say which one it
   * used.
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
