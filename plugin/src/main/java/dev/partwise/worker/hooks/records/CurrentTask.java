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
  private static @Nullable Entry first;

  private static @Nullable Entry second;

  private CurrentTask() {}

  static @Nullable TaskRecords get() {
    Entry entry = first;
    if (isOwn(entry)) {
      return requireNonNull(entry).task();
    }
    entry = second;
    return isOwn(entry) ? requireNonNull(entry).task() : INHERITED.get();
  }

  static synchronized void set(TaskRecords task) {
    INHERITED.set(task);
    Entry entry = new Entry(Thread.currentThread(), task);
    if (first == null) {
      first = entry;
    } else {
      second = entry;
    }
  }

  static synchronized void remove() {
    INHERITED.remove();
    first = isOwn(first) ? null : first;
    second = isOwn(second) ? null : second;
  }

  @SuppressWarnings("ReferenceEquality") // A thread is itself.
  private static boolean isOwn(@Nullable Entry entry) {
    return entry != null && entry.thread() == Thread.currentThread();
  }
}
