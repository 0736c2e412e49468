/** Puts Hadoop's own local tasks under the conditions of a cluster, one class for each. */
@NullMarked
package dev.partwise.worker.rehearse;

import org.jspecify.annotations.NullMarked;
