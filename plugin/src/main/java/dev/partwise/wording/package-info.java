/** Puts numbers, names and commands into messages. */
@NullMarked
package dev.partwise.wording;

import org.jspecify.annotations.NullMarked;
