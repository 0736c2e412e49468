/** Holds the output of a job against that of another version of it. */
@NullMarked
package dev.partwise.goal.compare;

import org.jspecify.annotations.NullMarked;
