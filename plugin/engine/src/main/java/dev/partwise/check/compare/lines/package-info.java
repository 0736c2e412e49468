/** Compares two sets of files line by line, and describes their differences briefly. */
@NullMarked
package dev.partwise.check.compare.lines;

import org.jspecify.annotations.NullMarked;
