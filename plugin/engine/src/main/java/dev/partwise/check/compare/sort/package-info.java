/** Sorts more lines than fit in memory. */
@NullMarked
package dev.partwise.check.compare.sort;

import org.jspecify.annotations.NullMarked;
