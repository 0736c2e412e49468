/** Reads the files of a class path, and what their classes refer to, without loading any. */
@NullMarked
package dev.partwise.run.classfile;

import org.jspecify.annotations.NullMarked;
