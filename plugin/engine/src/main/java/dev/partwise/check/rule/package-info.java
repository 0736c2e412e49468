/** Checks the rules (assertions) of an {@code <expect>} element, with one class for each rule. */
@NullMarked
package dev.partwise.check.rule;

import org.jspecify.annotations.NullMarked;
