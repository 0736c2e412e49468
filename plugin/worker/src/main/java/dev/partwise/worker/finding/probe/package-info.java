/**
 * Examines sampled records once the driver has ended, when calling the user's code can change
 * nothing.
 */
@NullMarked
package dev.partwise.worker.finding.probe;

import org.jspecify.annotations.NullMarked;
