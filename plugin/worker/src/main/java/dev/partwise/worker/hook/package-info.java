/** The run that all hooks work for. */
@NullMarked
package dev.partwise.worker.hook;

import org.jspecify.annotations.NullMarked;
