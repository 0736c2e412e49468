/** Picks, from all that a traced run wrote down, the paths that the user has asked for. */
@NullMarked
package dev.partwise.goal.trace;

import org.jspecify.annotations.NullMarked;
