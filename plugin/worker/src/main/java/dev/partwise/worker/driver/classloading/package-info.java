/** Loads a job's classes apart from those of other jobs, and keeps them from ending the JVM. */
@NullMarked
package dev.partwise.worker.driver.classloading;

import org.jspecify.annotations.NullMarked;
