/**
 * The cluster conditions that a rehearsal tests, such as small splits and task retries. Each
 * condition changes how Hadoop runs its local tasks.
 */
@NullMarked
package dev.partwise.worker.condition;

import org.jspecify.annotations.NullMarked;
