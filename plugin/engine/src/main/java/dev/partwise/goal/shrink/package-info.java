/** Finds the few lines of a large input that show what all of it does. */
@NullMarked
package dev.partwise.goal.shrink;

import org.jspecify.annotations.NullMarked;
