/** Reads the class files of a job, to tell what its methods do. */
@NullMarked
package dev.partwise.worker.code;

import org.jspecify.annotations.NullMarked;
