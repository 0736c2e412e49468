/** Puts numbers, names and commands into messages. */
@NullMarked
package dev.partwise.protocol.wording;

import org.jspecify.annotations.NullMarked;
