/** Compares a job's output with the output of another version of the job. */
@NullMarked
package dev.partwise.goal.compare;

import org.jspecify.annotations.NullMarked;
