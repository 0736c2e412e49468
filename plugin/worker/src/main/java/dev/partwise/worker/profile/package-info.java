/**
 * The worker's part of {@code hadoop:profile}: it skips and counts bad records, and measures time
 * and memory.
 */
@NullMarked
package dev.partwise.worker.profile;

import org.jspecify.annotations.NullMarked;
