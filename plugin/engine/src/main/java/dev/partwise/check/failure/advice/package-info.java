/**
 * Plain advice for well-known errors, from a table, or from a class where it takes more than a
 * pattern.
 */
@NullMarked
package dev.partwise.check.failure.advice;

import org.jspecify.annotations.NullMarked;
