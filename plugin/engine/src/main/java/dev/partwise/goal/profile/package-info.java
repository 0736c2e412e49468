/**
 * {@code hadoop:profile}: runs each job once on real data, and reports its bad records, skew, time
 * and memory.
 */
@NullMarked
package dev.partwise.goal.profile;

import org.jspecify.annotations.NullMarked;
