/** What is declared about a job, and the plan of each run. */
@NullMarked
package dev.partwise.job;

import org.jspecify.annotations.NullMarked;
