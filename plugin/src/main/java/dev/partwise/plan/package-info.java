/** Turns declarations, a selection and overrides into the plans of the runs. */
@NullMarked
package dev.partwise.plan;

import org.jspecify.annotations.NullMarked;
