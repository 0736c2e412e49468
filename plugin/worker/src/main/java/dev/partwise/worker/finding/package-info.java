/**
 * Detects common mistakes in a job while it runs, without any configuration. Each kind of finding
 * (an error or a warning) has one class, annotated with {@code @Detects}.
 */
@NullMarked
package dev.partwise.worker.finding;

import org.jspecify.annotations.NullMarked;
