/** Makes a job's code see a fixed current time, if the POM sets {@code <clock>} for the job. */
@NullMarked
package dev.partwise.worker.driver.clock;

import org.jspecify.annotations.NullMarked;
