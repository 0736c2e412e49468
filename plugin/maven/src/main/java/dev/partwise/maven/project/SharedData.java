package dev.partwise.maven.project;

import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.SessionData;

/** What the executions of one build share. */
public final class SharedData {
  private SharedData() {}

  /** Returns the value of a key, which is {@code initial} for the first to ask. */
  @SuppressWarnings("unchecked") // A key always has a value of one type.
  public static <T> T of(MavenSession session, Object key, T initial) {
    SessionData data = session.getRepositorySession().getData();
    data.set(key, null, initial);
    return (T) data.get(key);
  }
}
