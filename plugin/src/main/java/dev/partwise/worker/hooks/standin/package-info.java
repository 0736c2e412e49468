/** Serves the paths that a driver has hard-coded from folders of its own run. */
@NullMarked
package dev.partwise.worker.hooks.standin;

import org.jspecify.annotations.NullMarked;
