/** Reads files as lines of bytes, whatever their size or encoding. */
@NullMarked
package dev.partwise.check.compare.text;

import org.jspecify.annotations.NullMarked;
