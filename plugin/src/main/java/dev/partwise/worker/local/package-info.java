/** Runs jobs in Hadoop's local mode, and watches their tasks and files through hooks. */
@NullMarked
package dev.partwise.worker.local;

import org.jspecify.annotations.NullMarked;
