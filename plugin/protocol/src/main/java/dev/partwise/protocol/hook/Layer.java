package dev.partwise.protocol.hook;

/**
 * What a class of hooks is for, which decides in which JVMs and in which order its hooks run.
 *
 * <p>Where several layers hook one method, the layer that is declared first comes first. Its {@link
 * Around} hook is the outermost, its {@link Before} and {@link After} hooks are called first, and
 * only its {@link Redirect} is used.
 */
public enum Layer {
  /** Sends a driver's jobs to a cluster. */
  CLUSTER,
  /** Starts a driver and waits for it, in local mode and on a cluster. */
  DRIVER,
  /** Refuses what would harm the machine, before any other layer has acted on the call. */
  GUARD,
  /** Watches jobs, tasks and files. Its {@link Before} and {@link After} hooks change nothing. */
  OBSERVER,
  /** Replaces native code and external programs. */
  PORTABLE,
  /** Applies the conditions of a rehearsal. */
  CONDITION,
  /** Saves time. Leaving this layer out changes no result. */
  SPEED,
  /** Redirects hard-coded paths, and imitates HDFS. */
  STAND_IN,
  /** Tells a task's listeners about its records. */
  STREAM,
  /** Writes down which record led to which. */
  TRACE,
  /** Runs in the JVM of the mini cluster, and in no worker. */
  MINICLUSTER
}
