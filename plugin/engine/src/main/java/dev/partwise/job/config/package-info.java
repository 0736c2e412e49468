/** Reads the POM's job declarations strictly. */
@NullMarked
package dev.partwise.job.config;

import org.jspecify.annotations.NullMarked;
