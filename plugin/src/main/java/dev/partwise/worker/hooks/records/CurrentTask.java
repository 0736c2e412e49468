package dev.partwise.worker.hooks.records;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Knows which task each thread works for. Hooks ask several times for each record, and a {@code
 * ThreadLocal} alone would take a tenth of a simple job's time.
 */
final class CurrentTask {
  private static final InheritableThreadLocal<@Nullable TaskRecords> INHERITED =
      new InheritableThreadLocal<>();

  private record Entry(Thread thread, TaskRecords task) {}

  /** Only a thread's own entry means anything to it, so a stale or lost one does no harm. */
  private static @Nullable Entry latest;

  private CurrentTask() {}

  static @Nullable TaskRecords get() {
    Entry entry = latest;
    return isOwn(entry) ? requireNonNull(entry).task() : INHERITED.get();
  }

  static void set(TaskRecords task) {
    INHERITED.set(task);
    latest = new Entry(Thread.currentThread(), task);
  }

  static void remove() {
    INHERITED.remove();
    latest = null;
  }

  @SuppressWarnings("ReferenceEquality") // A thread is itself.
  private static boolean isOwn(@Nullable Entry entry) {
    return entry != null && entry.thread() == Thread.currentThread();
  }
}
