/** The rules of an {@code <expect>} element, one class for each. */
@NullMarked
package dev.partwise.check.rule;

import org.jspecify.annotations.NullMarked;
