/** Lays a job's output beside its {@code expected/} folder. */
@NullMarked
package dev.partwise.check.compare;

import org.jspecify.annotations.NullMarked;
