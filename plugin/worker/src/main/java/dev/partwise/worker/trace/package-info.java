/**
 * Records which record led to which for {@code hadoop:trace}, and which branches the tasks took for
 * {@code hadoop:shrink}.
 */
@NullMarked
package dev.partwise.worker.trace;

import org.jspecify.annotations.NullMarked;
