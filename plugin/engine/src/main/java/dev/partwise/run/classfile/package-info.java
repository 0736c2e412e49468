/**
 * Reads the files on a class path, and the references in their bytecode, without loading any class.
 */
@NullMarked
package dev.partwise.run.classfile;

import org.jspecify.annotations.NullMarked;
