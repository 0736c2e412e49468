/** Hooks that keep a driver inside its own folders, and on this machine. */
@NullMarked
package dev.partwise.worker.sandbox.guard;

import org.jspecify.annotations.NullMarked;
