package dev.partwise.worker.hook;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.WorkerFolder;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The run of one driver. Hooks are static, and this is how they find the run that they work for,
 * and the state that their package keeps for it.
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

  /** Returns the latest run, whose guards stay up for threads that outlive it. */
  public static RunContext current() {
    return requireNonNull(current, "No driver has started");
  }

  /** Adds a fault, or anything else that a hook has seen, to the outcome of the current run. */
  public static void report(Observation seen) {
    current().observations.add(seen);
  }

  /** For the hooks that Hadoop also reaches while the worker is starting. */
  public static boolean hasStarted() {
    return current != null;
  }

  /** Adds state, which hooks then ask for by its class. */
  public <T> T add(T part) {
    parts.put(part.getClass(), part);
    return part;
  }

  /** Has the hooks work for this run from now on. No part may be added afterwards. */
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
