/** Checks each job, and runs it from its jar where that could change the result. */
@NullMarked
package dev.partwise.goal.verify;

import org.jspecify.annotations.NullMarked;
