package dev.partwise.run;

import org.jspecify.annotations.Nullable;

/**
 * The kind of JVM that a run needs.
 *
 * @param job the id of the job that runs
 * @param obstacle why the job cannot share a JVM with other jobs; null if it can
 */
record JvmChoice(JvmOptions options, String job, @Nullable String obstacle) {
  boolean isShared() {
    return obstacle == null;
  }
}
