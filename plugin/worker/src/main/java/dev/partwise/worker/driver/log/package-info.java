/** Writes a job's log, and turns exceptions and printed lines into text for the reports. */
@NullMarked
package dev.partwise.worker.driver.log;

import org.jspecify.annotations.NullMarked;
