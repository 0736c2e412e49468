/** Starts, follows and stops the worker JVMs. */
@NullMarked
package dev.partwise.run;

import org.jspecify.annotations.NullMarked;
