package dev.partwise.protocol.hook;

/**
 * The purpose of a class of hooks. The layer decides in which JVMs its hooks run, and in which
 * order.
 *
 * <p>If several layers hook the same method, the layer that is declared first here takes
 * precedence. Its {@link Around} hook is the outermost, its {@link Before} and {@link After} hooks
 * are called first, and only its {@link Redirect} is used.
 */
public enum Layer {
  /** Sends a driver's jobs to a cluster. */
  CLUSTER,
  /** Starts a driver and waits for it, in local mode and on a cluster. */
  DRIVER,
  /** Blocks calls that could harm the user's machine, before any other layer has acted on them. */
  GUARD,
  /** Watches jobs, tasks and files. Its {@link Before} and {@link After} hooks change nothing. */
  OBSERVER,
  /** Replaces native code and external programs. */
  PORTABLE,
  /** Applies the cluster conditions that a rehearsal tests a job under. */
  CONDITION,
  /** Makes jobs run faster. Removing this layer changes no result. */
  SPEED,
  /** Redirects hard-coded paths, and imitates HDFS. */
  STAND_IN,
  /** Notifies a task's listeners of each record that the task reads or writes. */
  STREAM,
  /** Records which input record led to which output record. */
  TRACE,
  /** Runs only in the JVM of the mini cluster, not in worker JVMs. */
  MINICLUSTER
}
