package dev.partwise.worker.hook;

import org.jspecify.annotations.Nullable;

/**
 * Tracks which driver, job and task attempt each thread belongs to. A driver, a job and an attempt
 * each open a nested scope that holds the objects which describe it. A new thread inherits the
 * scope in which it was started, and keeps it for life.
 */
public final class ThreadScope implements AutoCloseable {
  private static final InheritableThreadLocal<@Nullable ThreadScope> INNERMOST =
      new InheritableThreadLocal<>();

  private final @Nullable ThreadScope outer = INNERMOST.get();
  private final Object[] parts;

  private ThreadScope(Object[] parts) {
    this.parts = parts;
  }

  /**
   * Opens a scope on the calling thread with the given state objects. Until the scope is closed,
   * they hide any objects of the same classes in outer scopes.
   */
  public static ThreadScope open(Object... parts) {
    ThreadScope scope = new ThreadScope(parts);
    INNERMOST.set(scope);
    return scope;
  }

  /**
   * Returns the state object of the given class from the calling thread's innermost scope that has
   * one, or null.
   */
  public static <T> @Nullable T find(Class<T> type) {
    for (ThreadScope scope = INNERMOST.get(); scope != null; scope = scope.outer) {
      for (Object part : scope.parts) {
        if (part.getClass() == type) {
          return type.cast(part);
        }
      }
    }
    return null;
  }

  /** Returns the calling thread to the enclosing scope. */
  @Override
  public void close() {
    INNERMOST.set(outer);
  }
}
