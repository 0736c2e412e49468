/** Reads and strictly validates the job declarations in the POM. */
@NullMarked
package dev.partwise.job.config;

import org.jspecify.annotations.NullMarked;
