/**
 * Turns what a run has shown into findings. The faults that need the plan have a class here, and
 * the worker reports the others.
 */
@NullMarked
package dev.partwise.check.failure;

import org.jspecify.annotations.NullMarked;
