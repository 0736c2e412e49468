/** Decodes a job's output into local text files for the checks to read. */
@NullMarked
package dev.partwise.worker.output;

import org.jspecify.annotations.NullMarked;
