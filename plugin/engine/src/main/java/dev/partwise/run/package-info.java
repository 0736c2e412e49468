/** Starts, monitors and stops the worker JVMs, in which drivers run. */
@NullMarked
package dev.partwise.run;

import org.jspecify.annotations.NullMarked;
