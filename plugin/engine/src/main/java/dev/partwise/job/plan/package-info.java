/** Turns the jobs in the POM and the options on the command line into a plan for each run. */
@NullMarked
package dev.partwise.job.plan;

import org.jspecify.annotations.NullMarked;
