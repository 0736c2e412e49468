/** Formats numbers, names and commands for use in messages. */
@NullMarked
package dev.partwise.protocol.wording;

import org.jspecify.annotations.NullMarked;
