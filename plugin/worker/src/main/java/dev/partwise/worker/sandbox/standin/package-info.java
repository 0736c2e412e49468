/** Serves the paths that a driver has hard-coded from folders of its own run. */
@NullMarked
package dev.partwise.worker.sandbox.standin;

import org.jspecify.annotations.NullMarked;
