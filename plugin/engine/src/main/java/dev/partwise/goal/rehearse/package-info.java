/** Reruns a job under cluster conditions, and reports which conditions change its output. */
@NullMarked
package dev.partwise.goal.rehearse;

import org.jspecify.annotations.NullMarked;
