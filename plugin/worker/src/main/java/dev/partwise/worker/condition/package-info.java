/** Hooks that put Hadoop's own local tasks under the conditions of a cluster. */
@NullMarked
package dev.partwise.worker.condition;

import org.jspecify.annotations.NullMarked;
