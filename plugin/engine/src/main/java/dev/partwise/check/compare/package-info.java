/** Compares a job's output with its {@code expected/} folder, or with the output of another run. */
@NullMarked
package dev.partwise.check.compare;

import org.jspecify.annotations.NullMarked;
