/**
 * Checks the user's Writables, comparators and combiners on sampled records. The checks run after
 * the driver has ended, so calling the user's code cannot affect the job's output.
 */
@NullMarked
package dev.partwise.worker.finding.probe;

import org.jspecify.annotations.NullMarked;
