/** Runs one driver, and waits until it and its jobs are done. */
@NullMarked
package dev.partwise.worker.driver;

import org.jspecify.annotations.NullMarked;
