/**
 * The state that all hooks share: the current run, its observations, and the task that each thread
 * belongs to.
 */
@NullMarked
package dev.partwise.worker.hook;

import org.jspecify.annotations.NullMarked;
