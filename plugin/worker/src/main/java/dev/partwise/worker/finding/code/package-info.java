/** Reads the class files of a job, to tell what its methods do. */
@NullMarked
package dev.partwise.worker.finding.code;

import org.jspecify.annotations.NullMarked;
