/** Makes a job's output its {@code expected/} folder. */
@NullMarked
package dev.partwise.goal.record;

import org.jspecify.annotations.NullMarked;
