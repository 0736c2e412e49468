/** Weaves the worker's hooks into copies of a few classes of the project's Hadoop version. */
@NullMarked
package dev.partwise.run.weave;

import org.jspecify.annotations.NullMarked;
