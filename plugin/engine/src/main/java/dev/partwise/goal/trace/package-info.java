/** The goal {@code hadoop:trace}, which shows the path of chosen records from input to output. */
@NullMarked
package dev.partwise.goal.trace;

import org.jspecify.annotations.NullMarked;
