/**
 * The requests, outcomes and findings that Maven's JVM exchanges with a worker, the forked JVM that
 * runs a job.
 */
@NullMarked
package dev.partwise.protocol;

import org.jspecify.annotations.NullMarked;
