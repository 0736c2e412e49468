/** The annotations that mark the worker's hooks: methods that are woven into Hadoop's bytecode. */
@NullMarked
package dev.partwise.protocol.hook;

import org.jspecify.annotations.NullMarked;
