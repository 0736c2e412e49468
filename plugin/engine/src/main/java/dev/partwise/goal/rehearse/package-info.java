/** Reruns a job under the conditions of a cluster, and says which of them change its records. */
@NullMarked
package dev.partwise.goal.rehearse;

import org.jspecify.annotations.NullMarked;
