package dev.partwise.run;

/** How a worker's JVM holds the project's classes. */
enum JvmKind {
  /** It runs one job after another, each in a class loader of its own. */
  SHARED,
  /** It runs one job, with the project on its class path as under {@code java -cp}. */
  OWN,
  /**
   * The same, with the class path in Maven's order, because the project replaces some of Hadoop's
   * files. No class-data archive fits that.
   */
  OWN_IN_MAVENS_ORDER
}
