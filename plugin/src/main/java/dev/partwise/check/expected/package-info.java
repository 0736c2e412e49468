/** Lays a job's output beside its {@code expected/} folder. */
@NullMarked
package dev.partwise.check.expected;

import org.jspecify.annotations.NullMarked;
