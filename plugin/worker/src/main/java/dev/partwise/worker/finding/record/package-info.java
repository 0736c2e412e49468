/**
 * Observes records, settings and progress as they pass between Hadoop and the user's code, without
 * calling the user's code.
 */
@NullMarked
package dev.partwise.worker.finding.record;

import org.jspecify.annotations.NullMarked;
