/** Hooks that observe jobs, tasks, files and partitions. */
@NullMarked
package dev.partwise.worker.hooks.observe;

import org.jspecify.annotations.NullMarked;
