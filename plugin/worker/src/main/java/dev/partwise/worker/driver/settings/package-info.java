/** Reads and writes Hadoop's settings. */
@NullMarked
package dev.partwise.worker.driver.settings;

import org.jspecify.annotations.NullMarked;
