/** Starts Hadoop's own HDFS and YARN on this machine, where no other machine can reach them. */
@NullMarked
package dev.partwise.worker.cluster.mini;

import org.jspecify.annotations.NullMarked;
