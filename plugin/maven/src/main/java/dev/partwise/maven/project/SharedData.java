package dev.partwise.maven.project;

import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.SessionData;

/** Stores values that all executions of the plugin in one build share. */
public final class SharedData {
  private SharedData() {}

  /** Returns the value stored for a key. The first call for a key stores {@code initial}. */
  @SuppressWarnings("unchecked") // The cast is safe: each key has values of only one type.
  public static <T> T of(MavenSession session, Object key, T initial) {
    SessionData data = session.getRepositorySession().getData();
    data.set(key, null, initial);
    return (T) data.get(key);
  }
}
