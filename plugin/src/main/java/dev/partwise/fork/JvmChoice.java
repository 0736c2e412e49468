package dev.partwise.fork;

/**
 * What sets one worker's JVM apart from another's.
 *
 * @param asciiDefault whether its default charset is US-ASCII, which only a JVM's start can set
 */
record JvmChoice(JvmKind kind, Workload workload, boolean asciiDefault) {}
