/** Reads and writes Hadoop's settings. */
@NullMarked
package dev.partwise.worker.settings;

import org.jspecify.annotations.NullMarked;
