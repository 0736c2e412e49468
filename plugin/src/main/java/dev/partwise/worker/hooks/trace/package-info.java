/** Writes down which record led to which, for {@code hadoop:trace}. */
@NullMarked
package dev.partwise.worker.hooks.trace;

import org.jspecify.annotations.NullMarked;
