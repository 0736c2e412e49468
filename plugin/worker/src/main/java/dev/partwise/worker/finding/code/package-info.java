/** Reads a job's bytecode to find out which fields its methods use and which methods they call. */
@NullMarked
package dev.partwise.worker.finding.code;

import org.jspecify.annotations.NullMarked;
