package dev.partwise.worker.hook.stream;

import static java.util.Objects.requireNonNull;

import dev.partwise.worker.hook.ThreadScope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The record listeners and the input position of the task that the current thread belongs to. */
public final class TaskStream {

  private static final RecordListener[] NOBODY = {};

  /**
   * Caches the instance for the most recently started task. The current task is looked up several
   * times for each record, and using {@link ThreadScope} each time would take a tenth of a simple
   * job's time. Only that task's own thread uses the cached value, so a stale value does no harm.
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

  /**
   * Associates the calling thread with a task. The listeners receive each event in the order of the
   * list.
   */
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
    // Detach the thread from the task before notifying the listeners. Otherwise a file that
    // a listener reads would be counted as the task's input.
    requireNonNull(stream.scope).close();
    latest = null;
    for (RecordListener listener : stream.listeners) {
      listener.taskEnded(failed);
    }
  }

  /** Returns the input position of the calling thread's task, or null outside a task. */
  public static @Nullable InputPosition position() {
    TaskStream stream = current();
    return stream == null ? null : stream.position;
  }

  /**
   * Returns the current task's listener of the given class, or null. Use this to send an event to
   * one particular listener instead of to all.
   */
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

  // The == is intended: the cached value only applies to the very thread that runs its task.
  @SuppressWarnings("ReferenceEquality")
  private static @Nullable TaskStream current() {
    TaskStream stream = latest;
    return stream != null && stream.thread == Thread.currentThread()
        ? stream
        : ThreadScope.find(TaskStream.class);
  }
}
