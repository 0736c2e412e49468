/** Hands a job's output over to the checks as local text. */
@NullMarked
package dev.partwise.worker.output;

import org.jspecify.annotations.NullMarked;
