/** Sorts more lines than fit in memory. */
@NullMarked
package dev.partwise.check.sort;

import org.jspecify.annotations.NullMarked;
