package dev.partwise.worker.hook;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.WorkerFolder;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The state of one run of a driver. The hooks that are woven into Hadoop's classes are static
 * methods, so they use this class to find the current run and the objects that they keep for it.
 */
public final class RunContext {

  private static volatile @Nullable RunContext current;

  private final RunRequest request;
  private final WorkerFolder workerFolder;

  private final ObservationLog observations = new ObservationLog();
  private final Map<Class<?>, Object> parts = new HashMap<>();

  public RunContext(RunRequest request, WorkerFolder workerFolder) {
    this.request = request;
    this.workerFolder = workerFolder;
  }

  /**
   * Returns the most recent run. A run stays current after its driver ends, so that any threads
   * left running are still subject to the run's restrictions on file access.
   */
  public static RunContext current() {
    return requireNonNull(current, "No driver has started");
  }

  /** Adds an observation, such as a fault, to the outcome of the current run. */
  public static void report(Observation seen) {
    current().observations.add(seen);
  }

  /**
   * Returns whether any run has started. Hadoop calls some hooks earlier, while the worker is still
   * starting.
   */
  public static boolean hasStarted() {
    return current != null;
  }

  /**
   * Registers an object for this run, so that the hooks in Hadoop's classes can look it up by its
   * class with {@link #get}.
   */
  public <T> T add(T part) {
    parts.put(part.getClass(), part);
    return part;
  }

  /** Makes this the current run for all hooks. Do not call {@link #add} afterwards. */
  public void start() {
    current = this;
  }

  public <T> T get(Class<T> type) {
    return type.cast(requireNonNull(parts.get(type)));
  }

  public RunRequest request() {
    return request;
  }

  public WorkerFolder workerFolder() {
    return workerFolder;
  }

  /** Whether other jobs run in this JVM too. */
  public boolean sharesJvm() {
    return request.sharesJvm();
  }

  public ObservationLog observations() {
    return observations;
  }
}
