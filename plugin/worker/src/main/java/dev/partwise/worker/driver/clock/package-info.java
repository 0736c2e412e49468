/** Fixes the current time for the code of a job that has a {@code <clock>}. */
@NullMarked
package dev.partwise.worker.driver.clock;

import org.jspecify.annotations.NullMarked;
