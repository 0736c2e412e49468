/** Turns the outcome of a run into findings. */
@NullMarked
package dev.partwise.check;

import org.jspecify.annotations.NullMarked;
