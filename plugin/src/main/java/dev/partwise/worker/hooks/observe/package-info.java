/** Hooks that watch jobs, tasks, files and records. */
@NullMarked
package dev.partwise.worker.hooks.observe;

import org.jspecify.annotations.NullMarked;
