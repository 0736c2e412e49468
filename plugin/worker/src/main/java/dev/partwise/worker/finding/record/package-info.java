/**
 * Sees records, settings and progress where they cross Hadoop's boundaries, and calls none of the
 * user's code.
 */
@NullMarked
package dev.partwise.worker.finding.record;

import org.jspecify.annotations.NullMarked;
