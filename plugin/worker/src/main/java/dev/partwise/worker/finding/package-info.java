/**
 * The findings that a run shows without any configuration. Each has one class, which is marked with
 * {@code @Detects}.
 */
@NullMarked
package dev.partwise.worker.finding;

import org.jspecify.annotations.NullMarked;
