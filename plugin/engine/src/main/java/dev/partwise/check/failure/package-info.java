/**
 * Turns the observations of a run into findings. Each check that needs the job's plan has a class
 * here, and the worker JVM reports all other faults.
 */
@NullMarked
package dev.partwise.check.failure;

import org.jspecify.annotations.NullMarked;
