/** Checks the outcome of a run, and reports what is wrong as findings. */
@NullMarked
package dev.partwise.check;

import org.jspecify.annotations.NullMarked;
