/** Hooks each method that a task's records pass, once, and tells the task's listeners. */
@NullMarked
package dev.partwise.worker.hook.stream;

import org.jspecify.annotations.NullMarked;
