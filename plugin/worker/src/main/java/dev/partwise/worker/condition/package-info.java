/**
 * Simulates cluster conditions, such as small splits and task retries, in Hadoop's local mode. Each
 * condition changes how Hadoop runs its local tasks.
 */
@NullMarked
package dev.partwise.worker.condition;

import org.jspecify.annotations.NullMarked;
