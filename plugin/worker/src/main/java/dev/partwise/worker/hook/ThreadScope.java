package dev.partwise.worker.hook;

import org.jspecify.annotations.Nullable;

/**
 * Knows which driver, job and task attempt each thread works for. Each of those opens a scope
 * inside the one before, with the state that its hooks need. A thread that is started in a scope
 * belongs to it for good.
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
   * Gives the calling thread these parts, until the scope is closed. They hide those of their
   * classes in outer scopes.
   */
  public static ThreadScope open(Object... parts) {
    ThreadScope scope = new ThreadScope(parts);
    INNERMOST.set(scope);
    return scope;
  }

  /** Returns the calling thread's part of this class, or null if none of its scopes has one. */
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

  /** Takes the calling thread back to the scope in which this one was opened. */
  @Override
  public void close() {
    INNERMOST.set(outer);
  }
}
