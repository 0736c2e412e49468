/**
 * Stores a job's output as its {@code expected/} folder, the snapshot with which later runs are
 * compared.
 */
@NullMarked
package dev.partwise.goal.record;

import org.jspecify.annotations.NullMarked;
