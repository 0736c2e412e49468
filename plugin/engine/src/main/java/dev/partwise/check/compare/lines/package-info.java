/** Compares two sets of files line by line, and says in a few lines how they differ. */
@NullMarked
package dev.partwise.check.compare.lines;

import org.jspecify.annotations.NullMarked;
