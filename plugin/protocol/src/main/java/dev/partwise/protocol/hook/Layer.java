package dev.partwise.protocol.hook;

/**
 * The purpose of a class of hooks. A hook is a method that Partwise inserts into Hadoop's bytecode.
 * The layer decides in which JVMs its hooks run, and in which order.
 *
 * <p>If several layers hook the same method, the layer that is declared first here takes
 * precedence. Its {@link Around} hook is the outermost, its {@link Before} and {@link After} hooks
 * are called first, and only its {@link Redirect} is used.
 */
public enum Layer {
  /** The hooks that submit a driver's jobs to a cluster. */
  CLUSTER,
  /** The hooks that start a driver and wait for it, in local mode and on a cluster. */
  DRIVER,
  /**
   * The hooks that block calls which could harm the user's machine. This layer is declared early,
   * so that a call is blocked before the hooks of later layers see it.
   */
  GUARD,
  /**
   * The hooks that watch jobs, tasks and files. The {@link Before} and {@link After} hooks among
   * them do not change Hadoop's behavior.
   */
  OBSERVER,
  /**
   * The hooks that replace Hadoop's use of native code and external programs, so that jobs run
   * without them.
   */
  PORTABLE,
  /**
   * The hooks that simulate the behavior of a real cluster, such as task retries, for {@code
   * hadoop:rehearse}.
   */
  CONDITION,
  /** The hooks that make jobs run faster. Removing them changes no result. */
  SPEED,
  /**
   * The hooks that redirect a driver's hard-coded paths to local folders, and that simulate HDFS.
   */
  STAND_IN,
  /** The hooks that notify listeners of each record that a task reads or writes. */
  STREAM,
  /** The hooks that record which input record led to which output record. */
  TRACE,
  /**
   * The hooks that take the measurements for {@code hadoop:profile}. They also let a task skip a
   * record that causes an exception.
   */
  PROFILE,
  /** The hooks that run in the mini cluster's JVM. They do not run in the JVMs that run drivers. */
  MINICLUSTER
}
