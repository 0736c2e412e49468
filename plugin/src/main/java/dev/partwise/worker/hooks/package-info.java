/** The run that all hooks work for. */
@NullMarked
package dev.partwise.worker.hooks;

import org.jspecify.annotations.NullMarked;
