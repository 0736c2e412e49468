/** Writes down which record led to which, for {@code hadoop:trace}. */
@NullMarked
package dev.partwise.worker.trace;

import org.jspecify.annotations.NullMarked;
