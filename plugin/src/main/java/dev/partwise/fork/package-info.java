/** Starts, follows and stops the worker JVMs. */
@NullMarked
package dev.partwise.fork;

import org.jspecify.annotations.NullMarked;
