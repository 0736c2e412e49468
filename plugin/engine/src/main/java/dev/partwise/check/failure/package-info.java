/** The faults that every run is checked for, one small class each. */
@NullMarked
package dev.partwise.check.failure;

import org.jspecify.annotations.NullMarked;
