/** The plan of a job and the outcome of running it, as plain records. */
@NullMarked
package dev.partwise.job;

import org.jspecify.annotations.NullMarked;
