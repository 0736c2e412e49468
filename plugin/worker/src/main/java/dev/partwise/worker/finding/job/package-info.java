/** Hooks that observe jobs, tasks, files and partitions. */
@NullMarked
package dev.partwise.worker.finding.job;

import org.jspecify.annotations.NullMarked;
