/** Hooks that keep a driver inside its own folders, and on this machine. */
@NullMarked
package dev.partwise.worker.hooks.guard;

import org.jspecify.annotations.NullMarked;
