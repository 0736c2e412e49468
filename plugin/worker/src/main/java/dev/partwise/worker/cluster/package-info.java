/** Runs a driver's jobs on the YARN cluster that the site files describe. */
@NullMarked
package dev.partwise.worker.cluster;

import org.jspecify.annotations.NullMarked;
