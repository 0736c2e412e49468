/** The declarations of a project's jobs, and the plan for each run. */
@NullMarked
package dev.partwise.job;

import org.jspecify.annotations.NullMarked;
