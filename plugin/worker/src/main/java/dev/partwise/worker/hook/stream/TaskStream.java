package dev.partwise.worker.hook.stream;

import static java.util.Objects.requireNonNull;

import dev.partwise.worker.hook.ThreadScope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Knows who listens to the records of the task that a thread works for. */
public final class TaskStream {

  private static final RecordListener[] NOBODY = {};

  /**
   * Hooks ask several times for each record, and a {@link ThreadScope} alone would take a tenth of
   * a simple job's time. Only its own thread heeds this, so a stale or lost value does no harm.
   */
  private static @Nullable TaskStream latest;

  private final Thread thread = Thread.currentThread();
  private final InputPosition position;
  private final RecordListener[] listeners;
  private @Nullable ThreadScope scope;

  private TaskStream(InputPosition position, List<RecordListener> listeners) {
    this.position = position;
    this.listeners = listeners.toArray(NOBODY);
  }

  /** Has the calling thread work for a task. The listeners hear each event in this order. */
  public static void begin(InputPosition position, List<RecordListener> listeners) {
    TaskStream stream = new TaskStream(position, listeners);
    stream.scope = ThreadScope.open(stream);
    latest = stream;
  }

  public static void end(boolean failed) {
    TaskStream stream = current();
    if (stream == null) {
      return;
    }
    // What the listeners read from now on is none of the task's records.
    requireNonNull(stream.scope).close();
    latest = null;
    for (RecordListener listener : stream.listeners) {
      listener.taskEnded(failed);
    }
  }

  /** Returns null unless the calling thread works for a task. */
  public static @Nullable InputPosition position() {
    TaskStream stream = current();
    return stream == null ? null : stream.position;
  }

  /** Returns the current task's listener of this class, for a hook that only it needs. */
  public static <T extends RecordListener> @Nullable T listener(Class<T> type) {
    for (RecordListener listener : listeners()) {
      if (listener.getClass() == type) {
        return type.cast(listener);
      }
    }
    return null;
  }

  static RecordListener[] listeners() {
    TaskStream stream = current();
    return stream == null ? NOBODY : stream.listeners;
  }

  @SuppressWarnings("ReferenceEquality") // A thread is itself.
  private static @Nullable TaskStream current() {
    TaskStream stream = latest;
    return stream != null && stream.thread == Thread.currentThread()
        ? stream
        : ThreadScope.find(TaskStream.class);
  }
}
