package dev.partwise.run;

import org.jspecify.annotations.Nullable;

/**
 * The JVM that a run needs.
 *
 * @param asciiDefault whether its default charset is US-ASCII, which only a JVM's start can set
 * @param startsAsHadoopJar whether the job's jar is missing from its class path
 * @param obstacle why the job cannot share a JVM; null if it can
 */
record JvmChoice(
    JvmKind kind,
    Workload workload,
    boolean asciiDefault,
    boolean startsAsHadoopJar,
    @Nullable String obstacle) {}
