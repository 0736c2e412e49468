/**
 * Advice for well-known errors. Most are rows in a table, and an error that needs more than a
 * pattern has its own class.
 */
@NullMarked
package dev.partwise.check.failure.advice;

import org.jspecify.annotations.NullMarked;
