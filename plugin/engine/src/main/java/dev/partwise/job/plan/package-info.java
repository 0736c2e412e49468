/** Turns declarations, a selection and overrides into the plans of the runs. */
@NullMarked
package dev.partwise.job.plan;

import org.jspecify.annotations.NullMarked;
