/**
 * Starts a mini cluster: Hadoop's real HDFS and YARN on this machine, unreachable from other
 * machines.
 */
@NullMarked
package dev.partwise.worker.cluster.mini;

import org.jspecify.annotations.NullMarked;
