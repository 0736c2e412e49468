/**
 * Turns the facts that were recorded during a job's run into errors and warnings. Each check that
 * needs the job's declaration has a class here. The other checks run in the job's own JVM.
 */
@NullMarked
package dev.partwise.check.failure;

import org.jspecify.annotations.NullMarked;
