/**
 * Hooks the Hadoop methods that a task's records pass through, and turns their calls into events
 * for the task's listeners.
 */
@NullMarked
package dev.partwise.worker.hook.stream;

import org.jspecify.annotations.NullMarked;
