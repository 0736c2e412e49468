/** Writes the worker's hooks into copies of a few of the project's own Hadoop classes. */
@NullMarked
package dev.partwise.run.weave;

import org.jspecify.annotations.NullMarked;
