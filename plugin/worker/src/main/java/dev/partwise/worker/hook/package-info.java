/**
 * The state that is shared by all hooks, the methods that Partwise weaves into Hadoop's classes:
 * the current run, what was observed in it, and the task that each thread belongs to.
 */
@NullMarked
package dev.partwise.worker.hook;

import org.jspecify.annotations.NullMarked;
