/**
 * Loads each job's classes separately from those of other jobs, and stops them from exiting the
 * JVM.
 */
@NullMarked
package dev.partwise.worker.driver.classloading;

import org.jspecify.annotations.NullMarked;
